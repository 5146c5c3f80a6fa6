- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float32
  max_ulp: .inf
  where: {x: [0.9, 2], abs(got - result): [0, 2e-6]}
  why: Near its zero the Lanczos formula is a difference of larger terms.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float64
  max_ulp: .inf
  where: {x: [0.9, 2], abs(got - result): [0, 4e-15]}
  why: Near its zero the Lanczos formula is a difference of larger terms.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {x: 0}
  why: At a signed zero it gives NaN, where SciPy and torch give the infinity of that side.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: [inaccurate, wrong value]
  dtypes: float64
  max_ulp: .inf
  where: {x: [-.inf, -5]}
  why: >-
    Its zeta series starts the tail after 9 terms even for a negative argument, so left of -5 the
    result is wrong.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {x: [1e153, .inf]}
  why: The tail of the zeta series has a factor that underflows, although the result fits.
