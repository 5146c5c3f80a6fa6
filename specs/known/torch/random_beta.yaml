- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: [float32, float64]
  where: {a: [0, 0.01], b: [0, 0.01]}
  why: Both gamma draws underflow and are raised to the same least number, so the draw is 0.5.
  link: https://github.com/pytorch/pytorch/issues/136532
