- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: overflow
  dtypes: float16
  where: {abs(x): [16000, 65504]}
  why: Along a short axis it adds the middle element to itself, or to its neighbour, and overflows.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: overflow
  dtypes: float32
  where: {abs(x): [8e37, 3.41e38]}
  why: Along a short axis it adds the middle element to itself, or to its neighbour, and overflows.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: overflow
  dtypes: float64
  where: {abs(x): [4e307, 1.7976931348623157e308]}
  why: Along a short axis it adds the middle element to itself, or to its neighbour, and overflows.
