- backends: numpy
  versions: scipy>=1.17
  check: dtype
  symptom: wrong dtype
  dtypes: float32
  scalars: [x, y]
  why: >-
    Its float64 loop is listed first, so a Python scalar makes a float32 call float64, against NEP
    50.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: float64
  where: {x: [2.5e305, 1.7976931348623157e308]}
  why: log(gamma(a)) overflows, and two infinities are subtracted.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: zero for a number
  dtypes: float64
  where: {abs(result): [0, 1e-304]}
  why: It returns 0 as soon as the factor x ** a exp(-x) / gamma(a) is subnormal.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: inaccurate
  dtypes: [float32, float64]
  max_ulp: 4e10
  where: {x: [100000, .inf], y / x: [0.98, 1], abs(got - result): [0, 4e-6]}
  why: >-
    Just outside the range of its asymptotic expansion, the series for a large a is cut off after
    2,000 terms.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 300
  where: {x: [0.48, 0.53], y: [0.4, 1.1]}
  why: The series for lgamma(1 + a) is cut off after 41 terms, too few for a near 1/2.
