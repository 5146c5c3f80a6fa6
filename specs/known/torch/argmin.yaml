- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: uint8
  where: {size(x): [2, .inf]}
  why: The vector reduction starts from 0, so the minimum of uint8 values is always 0.
