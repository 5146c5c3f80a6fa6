- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: [float64, complex128]
  max_ulp: 400
  where: {abs(x.real): [1e8, .inf], abs(result): [0, 1e-15]}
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

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: complex
  where:
    - {abs(x.real): .inf}
    - {x.real: .nan}
  why: Where the angle is not finite both parts are NaN; C99 Annex G keeps a zero or infinite one.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: complex64
  where: {abs(x.imag): [88.7, 194]}
  why: cosh(b) overflows before it is multiplied by the sine or cosine that brings it into range.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: complex128
  where: {abs(x.imag): [709.7, 1456]}
  why: cosh(b) overflows before it is multiplied by the sine or cosine that brings it into range.
