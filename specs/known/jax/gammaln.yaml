- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float32
  max_ulp: .inf
  where: {x: [-6, 4], abs(got - result): [0, 4e-6]}
  why: >-
    Near its zeros the Lanczos formula is a difference of larger terms, so that gammaln(1) is not 0.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: .inf
  where: {x: [-6, 4], abs(got - result): [0, 8e-15]}
  why: >-
    Near its zeros the Lanczos formula is a difference of larger terms, so that gammaln(1) is not 0.
