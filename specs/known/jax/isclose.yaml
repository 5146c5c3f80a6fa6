- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: complex64
  where: {abs(y): [3.4e38, .inf]}
  why: The modulus of y overflows, so that everything is within its tolerance.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: complex128
  where: {abs(y): [1.79e308, .inf]}
  why: The modulus of y overflows, so that everything is within its tolerance.
