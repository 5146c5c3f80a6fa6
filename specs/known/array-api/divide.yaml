- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [zero for a number, overflow, nan for a number]
  dtypes: complex64
  where:
    - {abs(x): [1.7e38, .inf]}
    - {abs(y): [1.7e38, .inf]}
  why: The sums in Smith's formula overflow although the quotient fits.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [wrong value, inaccurate, zero for a number, overflow, nan for a number]
  dtypes: complex64
  max_ulp: .inf
  where:
    - {abs(x): [1e-46, 1.2e-38]}
    - {abs(y): [1e-46, 1.2e-38]}
  why: Subnormal operands are not scaled, so a product loses its digits or a reciprocal overflows.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [zero for a number, overflow, nan for a number]
  dtypes: complex128
  where:
    - {abs(x): [8.9e307, .inf]}
    - {abs(y): [8.9e307, .inf]}
  why: The sums in Smith's formula overflow although the quotient fits.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [wrong value, inaccurate, zero for a number, overflow, nan for a number]
  dtypes: complex128
  max_ulp: .inf
  where:
    - {abs(x): [5e-324, 2.3e-308]}
    - {abs(y): [5e-324, 2.3e-308]}
  why: Subnormal operands are not scaled, so a product loses its digits or a reciprocal overflows.
