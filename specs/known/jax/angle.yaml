- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: {abs(x): [0, 1.5e-154]}
  why: x * x underflows in the slope of arctan2, which is then 0 / 0.
