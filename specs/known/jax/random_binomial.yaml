- backends: jax
  versions: ">=0.10"
  check: distribution
  symptom: poor fit
  dtypes: half
  why: >-
    It computes in the 16-bit dtype, from a uniform variable of 7 or 10 bits, which is too coarse
    for the distribution.

- backends: jax
  versions: ">=0.10"
  check: distribution
  symptom: poor fit
  dtypes: float32
  where: {n: [1000000, .inf]}
  why: For a large count, the terms of the rejection test cancel in float32.
