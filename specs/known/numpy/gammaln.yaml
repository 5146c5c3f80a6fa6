- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: overflow
  dtypes: float64
  where:
    - {abs(x): [5e-324, 5.6e-309]}
    - {x: [2.556e305, 2.56e305]}
  why: It gives up just short of overflow, and takes the reciprocal of a subnormal.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: wrong value
  dtypes: [float32, float64]
  where: {x: -.inf}
  why: It returns -inf for -inf, where C99 and torch give +inf.
