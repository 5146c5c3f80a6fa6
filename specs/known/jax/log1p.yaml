- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: complex
  where:
    - {abs(x.real): .inf, x.imag: .nan}
    - {x.real: .nan, abs(x.imag): .inf}
  why: An infinite part beside a NaN gives NaN, where C99 Annex G keeps the infinity.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: complex64
  where: {x.real: -1, abs(x.imag): [0, 1.1e-19]}
  why: Next to the branch point the square of the distance underflows, so the result is infinite.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: complex128
  where: {x.real: -1, abs(x.imag): [0, 1.5e-154]}
  why: Next to the branch point the square of the distance underflows, so the result is infinite.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 135
  where: {x: [-0.41422, -0.35]}
  why: Its rational approximation is used down to 1 - sqrt(2), where it is off by 128 ULP.
  link: https://github.com/jax-ml/jax/issues/39707
