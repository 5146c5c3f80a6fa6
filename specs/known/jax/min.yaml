- backends: jax
  versions: ">=0.10"
  check: value
  symptom: number for nan
  dtypes: float
  where: {x: .nan, size(x): [32, .inf]}
  why: In a large array the reduction drops NaN, which it propagates in a small one.
