- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where:
    - {x: 0, y: 0}
    - {abs(y): .inf, result: 0}
  why: The slope multiplies infinity by 0 where the power is flat.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: {x: 0, abs(y.imag): [5e-324, .inf]}
  why: Zero to a power with a positive real part is NaN unless the exponent is real.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow, zero for a number]
  dtypes: complex64
  where:
    - {abs(x): [1.7e38, .inf]}
    - {abs(y): [15, .inf]}
  why: >-
    The modulus is a product of a power and an exponential, either of which can leave the range
    alone.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow, zero for a number]
  dtypes: complex128
  where:
    - {abs(x): [8.9e307, .inf]}
    - {abs(y): [100, .inf]}
  why: >-
    The modulus is a product of a power and an exponential, either of which can leave the range
    alone.
