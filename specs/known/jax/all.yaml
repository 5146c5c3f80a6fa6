- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: complex
  where: {x.real: 0}
  why: It converts a complex number to bool by its real part alone.
