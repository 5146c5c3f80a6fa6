- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {x: -.inf}
  why: -inf times a gate of 0 is NaN, where the limit is 0.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: {abs(x): .inf}
  why: The slope multiplies an infinite x by 0, where its limit is 0 or 1.
