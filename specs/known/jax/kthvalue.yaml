- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: signed
  inputs: integer limit
  why: >-
    `partition` negates its input, and the most negative integer stays negative.
