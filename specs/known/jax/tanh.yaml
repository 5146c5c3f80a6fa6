- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {abs(x): [7, 373], abs(got - result): [0, 4e-15]}
  why: The slope is taken from 1 minus the result, which cancels.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: sign of zero
  dtypes: complex
  where: {x.imag: 0}
  why: A zero part of the result does not take the sign that C99 Annex G gives it.
