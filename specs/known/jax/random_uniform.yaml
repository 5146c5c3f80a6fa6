- backends: jax
  versions: ">=0.10"
  check: distribution
  symptom: outside support
  dtypes: float
  variants: between
  message: " >= "
  why: >-
    `low + u * (high - low)` can round up to `high`, which the documentation rules out.
