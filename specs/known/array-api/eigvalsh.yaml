- backends: "array-api:array_api_strict"
  versions: "numpy>=2.0"
  check: relation
  symptom: broken relation
  dtypes: inexact
  variants: "nan"
  inputs: nan argument
  why: >-
    A NaN on the diagonal can leave no trace: the eigenvalues are finite, and meaningless.
  link: https://github.com/numpy/numpy/issues/20280
