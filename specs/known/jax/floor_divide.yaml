- backends: jax
  versions: ">=0.10"
  check: value
  symptom: zero for a number
  dtypes: bfloat16
  scalars: y
  where: {abs(y): [8.5e37, 3.41e38]}
  why: It multiplies by the reciprocal of a scalar divisor, which is subnormal and is flushed.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: sign of zero
  dtypes: float
  where: {result: 0}
  why: A zero quotient does not take the sign of x / y.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float16
  max_ulp: 3
  where: {abs(result): [500, .inf]}
  why: It works in the 16-bit dtype, so that three roundings move the quotient.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: bfloat16
  max_ulp: 3
  where: {abs(result): [60, .inf]}
  why: It works in the 16-bit dtype, so that three roundings move the quotient.
