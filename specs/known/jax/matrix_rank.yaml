- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: inexact
  where: {rtol: [5e-324, .inf]}
  why: >-
    `rtol` is used as an absolute tolerance, although it is documented as relative.
