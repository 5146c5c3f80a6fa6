- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: zero for a number
  dtypes: float64
  where: {x: [26.6, 27.3]}
  why: It returns 0 as soon as exp(-x * x) is subnormal.
