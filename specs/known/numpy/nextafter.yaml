- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: sign of zero
  dtypes: float16
  where: {x: 0, y: 0}
  why: It returns x when x equals y, where C and the wider dtypes return y.
