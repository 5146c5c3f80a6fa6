- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: complex
  where: {x.imag: 0, abs(x.real): [1e6, .inf]}
  why: Far out on the branch cut it treats a part of -0 as +0, and returns the other side's value.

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
  where: {abs(x.real): 1, abs(x.imag): [0, 1.1e-19]}
  why: Next to the branch point the square of the distance underflows, so the result is infinite.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: complex128
  where: {abs(x.real): 1, abs(x.imag): [0, 1.5e-154]}
  why: Next to the branch point the square of the distance underflows, so the result is infinite.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 135
  where: {abs(x): [0.35, 0.41422]}
  why: It inherits the error of log1p near 1 - sqrt(2).
  link: https://github.com/jax-ml/jax/issues/39707
