- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  where: {x: .inf}
  why: It takes the sine of infinity, where the limit is 0.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: wrong value
  dtypes: [float32, float64]
  where: {abs(x): [1e15, 1.7976931348623157e308], abs(got - result): [0, 6e-8]}
  why: >-
    The phase x - pi / 4, or x - 3 pi / 4, is rounded, so for large x the result has no correct
    digit.
