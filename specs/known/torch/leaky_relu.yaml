- backends: torch-script
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 2.7e8
  where: {x: [-.inf, 0]}
  why: TorchScript's own derivative rounds the slope to float32.
