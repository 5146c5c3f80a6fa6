- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [zero for a number, nan for a number]
  dtypes: complex128
  where: {y: [-99, -1], abs(result): [0, 1.2e-308]}
  why: A negative whole power is the reciprocal of a product, which overflows.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: nan for a number
  dtypes: complex128
  where:
    - {y: [3, 99], abs(result.real): [1.7e308, .inf], abs(result.imag): [1.7e308, .inf]}
  why: A whole power is a chain of products, in which infinite parts cancel to NaN.
