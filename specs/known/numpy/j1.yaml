- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  where: {abs(x): .inf}
  why: It takes the cosine of infinity, where the limit is 0.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: wrong value
  dtypes: [float32, float64]
  where: {abs(x): [1e15, 1.7976931348623157e308], abs(got - result): [0, 6e-8]}
  why: >-
    The phase x - pi / 4, or x - 3 pi / 4, is rounded, so for large x the result has no correct
    digit.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: 400
  where: {abs(x): [5e-324, 2e-305], abs(got - result): [0, 2.000965866e-321]}
  why: A small quotient is multiplied by x before the large factors, and underflows.
