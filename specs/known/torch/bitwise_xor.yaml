- backends: torch-script
  versions: ">=2.11"
  check: dtype
  symptom: wrong dtype
  dtypes: bool
  scalars: [x, y]
  why: A bool constant is taken for an integer, so the result is int64 where eager gives bool.
