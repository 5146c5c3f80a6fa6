- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: complex64
  where: {x.real: [88.7, 193]}
  why: exp(a) overflows before it is multiplied by the sine or cosine that brings it into range.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: complex128
  where: {x.real: [709.7, 1455]}
  why: exp(a) overflows before it is multiplied by the sine or cosine that brings it into range.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {x: [-746, -15], abs(got - result): [0, 2.3e-16]}
  why: The slope is taken as the result plus 1, which cancels.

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
  symptom: inaccurate part
  dtypes: complex64
  max_ulp: 1e16
  where: {x.real: [-746, -1], abs(got - result): [0, 5e-7]}
  why: It takes exp(a) as expm1(a) + 1, which loses the imaginary part for a negative a.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate part
  dtypes: complex128
  max_ulp: 1e16
  where: {x.real: [-746, -1], abs(got - result): [0, 1e-15]}
  why: It takes exp(a) as expm1(a) + 1, which loses the imaginary part for a negative a.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate part
  dtypes: complex
  max_ulp: 100
  where: {abs(x.imag): [6, .inf], x.real: [-1, 4]}
  why: Beyond the first period the real part is a difference of larger terms.
