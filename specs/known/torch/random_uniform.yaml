- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: outside support
  dtypes: float
  variants: between
  forms: distribution
  message: " >= "
  why: "`low + u * (high - low)` can round up to `high`, which the documentation rules out."
