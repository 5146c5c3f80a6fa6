- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: float
  inputs: nan argument
  where: {x: -.inf}
  why: NaN is replaced by -inf, so it can be chosen when the rest is -inf too.
