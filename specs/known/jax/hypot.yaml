- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where:
    - {abs(x): .inf}
    - {abs(y): .inf}
  why: The slope divides infinity by infinity, where its limit is 0, 1 or -1.
