- backends: torch-cpu
  versions: ">=2.11"
  check: shape
  symptom: wrong shape
  dtypes: float
  forms: dim
  where: {x: .nan}
  why: With `dim`, a NaN breaks the sort, so equal values stay apart.
