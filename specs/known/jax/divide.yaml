- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, zero for a number]
  dtypes: [bfloat16, float32]
  scalars: y
  where: {abs(y): [8.5e37, 3.41e38]}
  why: It multiplies by the reciprocal of a scalar divisor, which is subnormal and is flushed.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, zero for a number]
  dtypes: float64
  scalars: y
  where: {abs(y): [4.4e307, 1.7976931348623157e308]}
  why: It multiplies by the reciprocal of a scalar divisor, which is subnormal and is flushed.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: number for nan
  dtypes: bool
  scalars: y
  where: {x: 0, y: 0}
  why: False divided by a Python False is 0, where an array divisor gives NaN.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [zero for a number, overflow, nan for a number]
  dtypes: complex64
  where:
    - {abs(x): [1.7e38, .inf]}
    - {abs(y): [1.7e38, .inf]}
  why: The sums in Smith's formula overflow although the quotient fits.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [zero for a number, overflow, nan for a number]
  dtypes: complex128
  where:
    - {abs(x): [8.9e307, .inf]}
    - {abs(y): [8.9e307, .inf]}
  why: The sums in Smith's formula overflow although the quotient fits.
