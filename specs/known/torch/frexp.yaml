- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [overflow, inaccurate]
  dtypes: float64
  max_ulp: .inf
  where:
    - {abs(x): [0, 1.2e-38]}
    - {abs(x): [1.7e38, .inf]}
  why: The slope takes 2 ** exponent in float32, which overflows or underflows.
