- backends: numpy
  versions: ">=2.4"
  check: error
  symptom: raises
  dtypes: float32
  variants: even
  message: Too many bins
  where: {abs(x): [1e38, 3.41e38]}
  why: The range of the values overflows, although every edge fits.

- backends: numpy
  versions: ">=2.4"
  check: error
  symptom: raises
  dtypes: float64
  variants: even
  message: Too many bins
  where: {abs(x): [5e307, 1.7976931348623157e308]}
  why: The range of the values overflows, although every edge fits.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [inaccurate, wrong value, zero for a number, nan for a number]
  dtypes: [float32, float64]
  variants: weighted
  forms: function
  inputs: [ordinary, infinite argument, nan argument]
  max_ulp: .inf
  why: >-
    With given edges a bin is a difference of running sums, so rounding, an infinity or a NaN leaks
    in from earlier bins.
