- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  variants: clamped
  order: 2
  where:
    - {x: 0}
    - {x: 1}
  why: Outside the clamp the slope is masked to 0, and the derivative of the masked pole is NaN.
