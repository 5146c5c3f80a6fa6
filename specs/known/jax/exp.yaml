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
  symptom: nan for a number
  dtypes: complex
  where:
    - {abs(x.real): .inf, abs(x.imag): .inf}
    - {abs(x.real): .inf, x.imag: .nan}
  why: Where the angle is not finite both parts are NaN; C99 Annex G keeps a zero or infinite one.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: float32
  max_ulp: 7
  where: {x: [88.3, 88.73]}
  why: Just below overflow it is off by up to 7 ULP, where 1.5 is documented.
