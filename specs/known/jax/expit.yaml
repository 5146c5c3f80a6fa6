- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {x: [14, 746], abs(got - result): [0, 2.3e-16]}
  why: The slope has a factor 1 - sigmoid(x), which cancels.
