- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [wrong value, zero for a number]
  dtypes: all
  where: {abs(k): [2147483648, .inf]}
  why: An offset beyond 32 bits wraps around.
