- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: [float64, complex128]
  max_ulp: 400
  where: {abs(x.real): [1e8, .inf], abs(result): [1e15, .inf]}
  why: >-
    The C library (glibc 2.36) reduces a huge argument with too few bits of pi, which shows next
    to a multiple of pi / 2.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: sign of zero
  dtypes: complex
  where: {x.real: 0}
  why: A zero part of the result does not take the sign that C99 Annex G gives it.
