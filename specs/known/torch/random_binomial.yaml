- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: float32
  where: {n: [1.6e7, 2e12], p: [1e-8, 1]}
  why: The rejection test multiplies n by the logarithm of a ratio near 1 that is rounded to float32.
