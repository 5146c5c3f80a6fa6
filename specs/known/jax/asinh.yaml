- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {abs(x): [1.3e154, .inf], got: 0}
  why: x * x overflows, so the slope is 0 where it is about 1 / |x|.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [wrong value, sign of zero]
  dtypes: complex
  where: {x.real: 0}
  why: It treats a part of -0 as +0, so on the branch cut it returns the other side's value.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, number for nan]
  dtypes: complex
  where: {x.real: .nan}
  why: With a NaN part, it lacks the special cases of C99 Annex G.
