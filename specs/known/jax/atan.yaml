- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: complex
  where: {x.real: 0, abs(x.imag): [1e6, .inf]}
  why: Far out on the branch cut it treats a part of -0 as +0, and returns the other side's value.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: sign of zero
  dtypes: complex
  where: {x.imag: 0}
  why: A zero part of the result does not take the sign that C99 Annex G gives it.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, number for nan]
  dtypes: complex
  where:
    - {x.real: .nan}
    - {x.imag: .nan}
  why: With a NaN part, it lacks the special cases of C99 Annex G.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: complex64
  where: {abs(x.real): [0, 1.1e-19], abs(x.imag): 1}
  why: Next to the branch point the square of the distance underflows, so the result is infinite.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: complex128
  where: {abs(x.real): [0, 1.5e-154], abs(x.imag): 1}
  why: Next to the branch point the square of the distance underflows, so the result is infinite.
