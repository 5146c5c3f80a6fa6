- backends: jax
  versions: ">=0.10"
  check: distribution
  symptom: poor fit
  dtypes: bfloat16
  inputs: extreme parameters
  why: Its high mode adds two 7-bit uniform draws, so the least positive chance is 1 in 16,384.
