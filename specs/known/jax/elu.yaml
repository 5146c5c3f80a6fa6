- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {x: [-746, -15], abs(got - result): [0, 5e-16]}
  why: The slope is taken as expm1(x) + 1, which cancels.
