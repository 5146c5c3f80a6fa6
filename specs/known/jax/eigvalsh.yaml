- backends: jax
  versions: ">=0.10"
  check: relation
  symptom: broken relation
  dtypes: inexact
  variants: "nan"
  inputs: nan argument
  why: >-
    A NaN on the diagonal can leave no trace: the eigenvalues are finite, and meaningless.
