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
  symptom: nan for a number
  dtypes: complex
  where:
    - {abs(x.real): .inf, x.imag: .nan}
    - {x.real: .nan, abs(x.imag): .inf}
  why: An infinite part beside a NaN gives NaN, where C99 Annex G keeps the infinity.
