- backends: jax
  versions: ">=0.10"
  check: crash
  symptom: hang
  dtypes: signed
  inputs: integer limit
  why: >-
    The absolute value of the most negative integer stays negative, and Euclid's loop never ends.
  link: https://github.com/jax-ml/jax/issues/40840
