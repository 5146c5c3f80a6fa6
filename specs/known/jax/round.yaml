- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32]
  variants: decimals
  where: {decimals: [1, 4], abs(x): [3.4e34, 3.41e38]}
  why: Scaling by a power of ten overflows although the result fits.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float64
  variants: decimals
  where: {decimals: [1, 4], abs(x): [1.7e304, 1.7976931348623157e308]}
  why: Scaling by a power of ten overflows although the result fits.
