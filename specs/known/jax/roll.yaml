- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: all
  where: {abs(shift): [2147483648, .inf]}
  why: A shift beyond 32 bits is reduced wrongly.
