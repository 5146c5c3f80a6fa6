- backends: torch-script
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: bool
  scalars: x
  message: INTERNAL ASSERT FAILED
  why: A bool constant to the left of a tensor fails an internal assertion.
