- backends: jax
  versions: ">=0.10"
  check: value
  symptom: sign of zero
  dtypes: float
  where: {result: 0}
  why: A zero result has the sign of the dividend, and not of the divisor.
  link: https://github.com/jax-ml/jax/issues/40028
