- backends: jax
  versions: ">=0.10"
  check: value
  symptom: sign of zero
  dtypes: float
  where: {descending: true, result: 0}
  why: A descending sort is an ascending one reversed, so it is not stable.
