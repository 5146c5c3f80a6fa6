- backends: torch-cpu
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  order: 2
  max_ulp: 1e16
  where: {x: [15, 746], abs(got - result): [0, 2.3e-16]}
  why: The second derivative is taken from sigmoid(x) - 1, which cancels.
