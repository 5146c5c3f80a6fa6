- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: {x: 0, y: -1}
  why: The slope by y is x / (1 + y), which is NaN where the function is 0 throughout.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [nan for a number, zero for a number]
  dtypes: float32
  where: {abs(y): [1e-45, 2e-45]}
  why: The vector log1p of the smallest subnormal is 0.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [nan for a number, zero for a number]
  dtypes: float64
  where: {abs(y): 5e-324}
  why: The vector log1p of the smallest subnormal is 0.
