- backends: jax
  versions: ">=0.10"
  check: distribution
  symptom: poor fit
  dtypes: [float32, float64]
  where: {rate: [100000, .inf]}
  why: >-
    It works in float32 whatever the dtype of the rate, and the terms of its rejection test cancel.
