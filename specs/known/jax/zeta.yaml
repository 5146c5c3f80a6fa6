- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, lost infinity, overflow, zero for a number, nan for a number]
  dtypes: float
  max_ulp: .inf
  where: {y: [-301, -4]}
  why: >-
    Its zeta series starts the tail after 9 terms even for a negative argument, so left of -5 the
    result is wrong.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [zero for a number, inaccurate, wrong value]
  dtypes: [bfloat16, float32]
  max_ulp: .inf
  where: {y: [2, .inf], got: [0, 1e-18]}
  why: The tail of the zeta series has a factor that underflows, although the result fits.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [zero for a number, inaccurate, wrong value]
  dtypes: float64
  max_ulp: .inf
  where: {y: [2, .inf], got: [0, 1e-153]}
  why: The tail of the zeta series has a factor that underflows, although the result fits.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float
  where:
    - {y: .inf}
    - {y: 0}
  why: It has no special cases for a q of 0 or infinity.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: float16
  where: {x: [15, .inf]}
  why: For a large exponent the tail of the series multiplies an overflow by an underflow.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: [bfloat16, float32]
  where: {x: [20, .inf]}
  why: For a large exponent the tail of the series multiplies an overflow by an underflow.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: float64
  where: {x: [1000000, .inf]}
  why: For a large exponent the tail of the series multiplies an overflow by an underflow.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: number for nan
  dtypes: float
  where: {x: 1, y: .nan}
  why: The pole at 1 is tested for before a NaN in the other operand.
