- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  where: {abs(x): .inf}
  why: It takes the cosine of infinity, where the limit is 0.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: float32
  where: {abs(x): [2000000, 3.41e38], abs(got - result): [0, 0.0012]}
  why: >-
    The phase x - pi / 4, or x - 3 pi / 4, is rounded, so for large x the result has no correct
    digit.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: float64
  where: {abs(x): [1e15, 1.7976931348623157e308], abs(got - result): [0, 6e-8]}
  why: >-
    The phase x - pi / 4, or x - 3 pi / 4, is rounded, so for large x the result has no correct
    digit.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float64
  max_ulp: .inf
  where: {abs(x): [1, 40], abs(got - result): [0, 1e-6]}
  why: Its approximations are right to only about 6 decimals, where SciPy's have 15.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float32
  max_ulp: 400
  where: {abs(x): [5e-324, 1e-35], abs(got - result): [0, 6e-43]}
  why: A small quotient is multiplied by x before the large factors, and underflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: 400
  where: {abs(x): [5e-324, 2e-305], abs(got - result): [0, 2.000965866e-321]}
  why: A small quotient is multiplied by x before the large factors, and underflows.
