- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {abs(x): .inf}
  why: >-
    Interpolation subtracts the two neighbours, which gives NaN when one is infinite, even if its
    weight is 0.
  link: https://github.com/numpy/numpy/issues/12282

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float16
  where: {abs(x): [16000, 65504]}
  why: The difference of two neighbours of opposite signs overflows.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float32
  where: {abs(x): [8e37, 3.41e38]}
  why: The difference of two neighbours of opposite signs overflows.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float64
  where: {abs(x): [4e307, 1.7976931348623157e308]}
  why: The difference of two neighbours of opposite signs overflows.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  dtypes: signed
  inputs: integer limit
  why: The difference of two integer neighbours wraps around.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: float16
  variants: typed
  max_ulp: .inf
  where: {size(x): [512, .inf]}
  why: A float16 `q` makes the rank a float16, which is too coarse for a long lane.

- backends: numpy
  versions: ">=2.4"
  check: dtype
  symptom: wrong dtype
  dtypes: int
  variants: picked
  inputs: empty
  why: An empty input gives float64 even for a method that only picks a value.
