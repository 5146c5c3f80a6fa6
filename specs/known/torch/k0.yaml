- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: float64
  where: {x: 5e-324}
  why: Half of the smallest subnormal is 0, and its logarithm is infinite.
