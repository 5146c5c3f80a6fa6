- backends: jax
  versions: ">=0.10"
  check: value
  symptom: lost infinity
  dtypes: float
  variants: given
  where: {x: .nan, abs(nan): .inf}
  why: An infinite replacement for NaN is itself replaced, unlike in NumPy.
