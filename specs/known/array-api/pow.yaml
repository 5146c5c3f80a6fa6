- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [zero for a number, nan for a number]
  dtypes: complex64
  where: {y: [-99, -1], abs(result): [0, 5.9e-39]}
  why: A negative whole power is the reciprocal of a product, which overflows.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [zero for a number, nan for a number]
  dtypes: complex128
  where: {y: [-99, -1], abs(result): [0, 1.2e-308]}
  why: A negative whole power is the reciprocal of a product, which overflows.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [nan for a number, sign of zero]
  dtypes: float
  where:
    - {x: 0, y: 0.5}
    - {x: -.inf, y: 0.5}
  why: One exponent of 0.5 for all elements takes a square root, which differs at -0.0 and -inf.
  link: https://github.com/numpy/numpy/issues/21213

- backends: "array-api:array_api_strict"
  versions: numpy>=2.4
  check: value
  symptom: nan for a number
  dtypes: complex
  where: {y: [3, 99], abs(result.real): [3.4e38, .inf], abs(result.imag): [3.4e38, .inf]}
  why: A whole power is a chain of products, in which infinite parts cancel to NaN.
