- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float16
  where: {abs(x): [32000, 65504]}
  why: It adds the two middle elements, or the one to itself, and overflows.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32]
  where: {abs(x): [1.7e38, 3.41e38]}
  why: It adds the two middle elements, or the one to itself, and overflows.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float64
  where: {abs(x): [8.9e307, 1.7976931348623157e308]}
  why: It adds the two middle elements, or the one to itself, and overflows.
