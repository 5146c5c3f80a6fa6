- backends: torch-script
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {x: [-.inf, -5], abs(got - result): [0, 4e-16]}
  why: TorchScript's own derivative subtracts 1 from exp(result), which cancels.
