- backends: torch-script
  versions: ">=2.11"
  check: gradient
  symptom: zero for a number
  dtypes: float64
  where:
    - {x - min: [-.inf, 0], result: 1}
    - {x - max: [0, .inf], result: 1}
    - {min - max: [0, .inf], result: 1}
  why: TorchScript's own derivative passes no gradient to a tensor `min` or `max`.
