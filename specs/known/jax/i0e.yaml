- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: .inf
  where: {abs(x): [1000, .inf], abs(got - result): [0, 1e-16]}
  why: The slope is a difference of i0e and i1e, which cancels for large x.
