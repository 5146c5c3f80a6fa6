- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float32
  max_ulp: .inf
  where: {n: 0, x: [0.9, 2], abs(got - result): [0, 2e-6]}
  why: Near its zero the Lanczos formula is a difference of larger terms.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float64
  max_ulp: .inf
  where: {n: 0, x: [0.9, 2], abs(got - result): [0, 4e-15]}
  why: Near its zero the Lanczos formula is a difference of larger terms.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: [inaccurate, wrong value, lost infinity, overflow, zero for a number]
  dtypes: float
  max_ulp: .inf
  where: {x: [-301, -4]}
  why: >-
    Its zeta series starts the tail after 9 terms even for a negative argument, so left of -5 the
    result is wrong.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: [zero for a number, inaccurate, wrong value]
  dtypes: [bfloat16, float32]
  max_ulp: .inf
  where: {x: [500, .inf], abs(result): [0, 2e-19]}
  why: The tail of the zeta series has a factor that underflows, although the result fits.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: [zero for a number, inaccurate, wrong value]
  dtypes: float64
  max_ulp: .inf
  where: {x: [1e25, .inf], abs(result): [0, 2e-154]}
  why: The tail of the zeta series has a factor that underflows, although the result fits.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: float32
  max_ulp: 200
  where: {x: [5e-324, 1000], n: [2, .inf]}
  why: Its factor n! is exp(lgamma(n + 1)), which loses digits in float32.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {x: .inf}
  why: The tail of the zeta series is infinity times 0, where the limit is 0.
