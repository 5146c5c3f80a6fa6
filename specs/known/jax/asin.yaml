- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [wrong value, sign of zero]
  dtypes: complex
  where: {x.imag: 0}
  why: It treats a part of -0 as +0, so on the branch cut it returns the other side's value.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, number for nan]
  dtypes: complex
  where: {x.imag: .nan}
  why: With a NaN part, it lacks the special cases of C99 Annex G.
