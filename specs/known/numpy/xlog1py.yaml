- backends: numpy
  versions: scipy>=1.17
  check: dtype
  symptom: wrong dtype
  dtypes: float32
  scalars: [x, y]
  why: >-
    Its float64 loop is listed first, so a Python scalar makes a float32 call float64, against NEP
    50.
