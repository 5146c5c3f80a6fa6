- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: {abs(x.real): .inf}
  why: It multiplies by log(2) as a complex number, which makes a NaN of an infinite part.
