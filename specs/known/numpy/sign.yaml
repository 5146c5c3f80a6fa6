- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [zero for a number, wrong value]
  dtypes: complex64
  where: {abs(x): [3.4e38, .inf]}
  why: It divides by the modulus, which overflows.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: complex64
  max_ulp: 1e8
  where: {abs(x): [5e-324, 1.2e-38]}
  why: It divides by the modulus, which has few digits when it is subnormal.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [zero for a number, wrong value]
  dtypes: complex128
  where: {abs(x): [1.79e308, .inf]}
  why: It divides by the modulus, which overflows.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: complex128
  max_ulp: 1e17
  where: {abs(x): [5e-324, 2.3e-308]}
  why: It divides by the modulus, which has few digits when it is subnormal.
