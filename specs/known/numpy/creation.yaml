- id: numpy-arange-float-length
  why: The length of an integer range is worked out in float64, which loses the last element.
  link: https://github.com/numpy/numpy/issues/6238
  severity: moderate
  op: arange
  backends: numpy
  versions: ">=2.0"
  check: shape
  symptom: wrong shape
  dtypes: [int64, uint64]
  where: (stop - start) % step != 0 and float64((stop - start) / step) % 1 == 0

- id: numpy-linspace-float-integers
  why: Integer points are worked out in float64, so even the ends are wrong beyond 2^53.
  link: https://github.com/numpy/numpy/issues/23187
  severity: moderate
  op: linspace
  backends: numpy
  versions: ">=2.0"
  check: value
  symptom: wrong value
  dtypes: [int64, uint64]
  where: maximum(abs(start), abs(stop)) > 2**53
  returns: >-
    abs(got - result) <= 2**-51 * maximum(abs(start), abs(stop))
    or (float64(result) > largest and got == lowest)

- id: numpy-linspace-infinite-ends
  why: Between equal infinite ends the step is inf - inf, so the points are NaN.
  link: https://github.com/numpy/numpy/issues/26699
  severity: moderate
  op: linspace
  backends: numpy
  versions: ">=2.0"
  check: value
  symptom: nan for a number
  dtypes: inexact
  where: isinf(start) and start == stop
  returns: isnan(got.real) and got.imag == 0
