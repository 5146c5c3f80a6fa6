- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: {abs(x): .inf}
  why: The slope subtracts an infinite result from an infinite element.
