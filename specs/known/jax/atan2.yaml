- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where:
    - {abs(x): [9e153, .inf], got: 0}
    - {abs(y): [9e153, .inf], got: 0}
  why: x * x + y * y overflows, so the slope is 0 where it fits.
