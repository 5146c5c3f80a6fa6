- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: zero for a number
  dtypes: float32
  where: {x: [-104, -88.7]}
  why: 1 / (1 + exp(-x)) is 0 once the exponential overflows, although a subnormal result is left.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: zero for a number
  dtypes: float64
  where: {x: [-745.2, -709.7]}
  why: 1 / (1 + exp(-x)) is 0 once the exponential overflows, although a subnormal result is left.
