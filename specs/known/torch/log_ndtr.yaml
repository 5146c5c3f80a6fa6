- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, wrong value, zero for a number, overflow, nan for a number]
  dtypes: float64
  max_ulp: .inf
  where: {x: [-.inf, -50]}
  why: The slope is exp(-(result + x * x / 2)), whose two terms cancel far in the left tail.
