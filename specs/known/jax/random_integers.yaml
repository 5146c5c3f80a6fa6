- backends: jax
  versions: ">=0.10"
  check: error
  symptom: raises
  dtypes: uint64
  message: OverflowError
  why: A Python bound above 2^63 is refused even for a uint64 result.
