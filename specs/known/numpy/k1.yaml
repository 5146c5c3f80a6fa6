- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: float64
  where: {x: 5e-324}
  why: Half of the smallest subnormal is 0, and its logarithm is infinite.
