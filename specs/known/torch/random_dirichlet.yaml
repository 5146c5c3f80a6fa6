- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: [float32, float64]
  where: {alpha: [0, 0.0005]}
  why: Every gamma draw underflows and is raised to the same least number, so the shares are equal.
  link: https://github.com/pytorch/pytorch/issues/136532
