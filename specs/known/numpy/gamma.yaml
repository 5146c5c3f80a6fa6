- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: zero for a number
  dtypes: float64
  where: {x: [-184, -170.6], abs(result): [0, 1e-290]}
  why: The reflection formula divides by gamma(-x), which has overflowed.
