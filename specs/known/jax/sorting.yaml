- id: jax-sort-descending-unstable
  why: A descending sort is an ascending one reversed, so it is not stable.
  severity: slight
  op: sort
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: sign of zero
  dtypes: float
  where: descending == True and result == 0 and 1 / x == inf and 1 / x == -inf
