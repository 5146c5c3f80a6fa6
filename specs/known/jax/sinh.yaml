- backends: jax
  versions: ">=0.10"
  check: value
  symptom: sign of zero
  dtypes: complex
  where:
    - {x.real: 0}
    - {x.imag: 0}
  why: A zero part of the result does not take the sign that C99 Annex G gives it.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: complex
  where:
    - {abs(x.imag): .inf}
    - {x.imag: .nan}
  why: Where the angle is not finite both parts are NaN; C99 Annex G keeps a zero or infinite one.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate part, inaccurate, wrong value, zero for a number]
  dtypes: complex64
  max_ulp: 2e16
  where: {abs(x.real): [0, 0.5], abs(got - result): [0, 5e-7]}
  why: It takes sinh(a) from a difference of two exponentials, which cancels for a small a.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, inaccurate part]
  dtypes: complex64
  max_ulp: 64
  where: {abs(x.real): [0.25, 194]}
  why: It rounds a - log(2) before the exponential, which costs about |a| / 2 ULP.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate part, inaccurate, wrong value, zero for a number]
  dtypes: complex128
  max_ulp: 2e16
  where: {abs(x.real): [0, 0.5], abs(got - result): [0, 1e-15]}
  why: It takes sinh(a) from a difference of two exponentials, which cancels for a small a.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, inaccurate part]
  dtypes: complex128
  max_ulp: 1024
  where: {abs(x.real): [0.25, 1456]}
  why: It rounds a - log(2) before the exponential, which costs about |a| / 2 ULP.
