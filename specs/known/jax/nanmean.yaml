- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [bfloat16, float32, complex64]
  where:
    - {abs(x.real): [1e37, 3.41e38]}
    - {abs(x.imag): [1e37, 3.41e38]}
  why: The sum overflows before it is divided.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [float64, complex128]
  where:
    - {abs(x.real): [1e306, 1.7976931348623157e308]}
    - {abs(x.imag): [1e306, 1.7976931348623157e308]}
  why: The sum overflows before it is divided.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float16
  where: {abs(x): [500, 65504]}
  why: The sum is rounded to float16, and overflows, before it is divided.
