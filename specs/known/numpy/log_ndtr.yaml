- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: zero for a number
  dtypes: float64
  where: {x: [37.6, 38.5]}
  why: It rests on erfc, which returns 0 for a subnormal result.
