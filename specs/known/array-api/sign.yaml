- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [zero for a number, wrong value]
  dtypes: complex64
  where: {abs(x): [3.4e38, .inf]}
  why: It divides by the modulus, which overflows.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: complex64
  max_ulp: 1e8
  where: {abs(x): [5e-324, 1.2e-38]}
  why: It divides by the modulus, which has few digits when it is subnormal.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [zero for a number, wrong value]
  dtypes: complex128
  where: {abs(x): [1.79e308, .inf]}
  why: It divides by the modulus, which overflows.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: complex128
  max_ulp: 1e17
  where: {abs(x): [5e-324, 2.3e-308]}
  why: It divides by the modulus, which has few digits when it is subnormal.

- backends: "array-api:array_api_strict"
  versions: ">=2.6"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex64
  where: {abs(x): [5e-324, 3e-39]}
  why: It divides by a subnormal modulus as a complex number, whose reciprocal overflows.

- backends: "array-api:array_api_strict"
  versions: ">=2.6"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex128
  where: {abs(x): [5e-324, 5.6e-309]}
  why: It divides by a subnormal modulus as a complex number, whose reciprocal overflows.
