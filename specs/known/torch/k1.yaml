- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float64
  where: {x: 5e-324}
  why: Half of the smallest subnormal is 0, and its logarithm is infinite.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float32
  where: {x: [1e-45, 2e-45]}
  why: Half of the smallest subnormal is 0, and its logarithm is infinite.
