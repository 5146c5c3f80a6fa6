- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [bfloat16, float32, complex64]
  where:
    - {abs(x.real): [1e18, 3.41e38]}
    - {abs(x.imag): [1e18, 3.41e38]}
  why: The sum, or the squared deviations, overflow although the result fits.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [float64, complex128]
  where:
    - {abs(x.real): [1e153, 1.7976931348623157e308]}
    - {abs(x.imag): [1e153, 1.7976931348623157e308]}
  why: The sum, or the squared deviations, overflow although the result fits.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float16
  where: {result: [255, 65504]}
  why: The variance is rounded to float16, and overflows, before its root is taken.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: zero for a number
  dtypes: [bfloat16, float32, complex64]
  where: {result: [0, 3e-19]}
  why: The variance underflows before its root is taken.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: zero for a number
  dtypes: [float64, complex128]
  where: {result: [0, 4e-154]}
  why: The variance underflows before its root is taken.
