- backends: "array-api:array_api_strict"
  versions: ">=2.6"
  check: error
  symptom: raises
  dtypes: inexact
  inputs: empty
  message: zero-size array to reduction
  why: With rtol the largest of no singular values is taken, so an empty matrix raises.
