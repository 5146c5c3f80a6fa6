- id: array-api-matrix-rank-empty
  why: The tolerance needs the largest singular value, so an empty matrix raises.
  severity: serious
  op: matrix_rank
  backends: array-api:array_api_strict
  versions: ">=2.6"
  check: error
  symptom: raises
  dtypes: inexact
  inputs: empty
  message: zero-size array to reduction
