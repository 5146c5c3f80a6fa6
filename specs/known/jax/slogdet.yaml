- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow, zero for a number]
  dtypes: [float32, complex64]
  where:
    - {abs(x): [1e12, 3.41e38]}
    - {abs(x): [5e-324, 1e-12]}
  why: For a small matrix it forms the determinant itself, which overflows or underflows.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow, zero for a number]
  dtypes: [float64, complex128]
  where:
    - {abs(x): [1e100, 1.7976931348623157e308]}
    - {abs(x): [5e-324, 1e-100]}
  why: For a small matrix it forms the determinant itself, which overflows or underflows.
