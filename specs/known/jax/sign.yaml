- backends: jax
  versions: ">=0.10"
  check: value
  symptom: zero for a number
  dtypes: complex64
  where: {abs(x): [3.4e38, .inf]}
  why: It divides by the modulus, which overflows.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: zero for a number
  dtypes: complex128
  where: {abs(x): [1.79e308, .inf]}
  why: It divides by the modulus, which overflows.
