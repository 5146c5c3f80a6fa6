- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: [float32, float64]
  max_ulp: 1e14
  variants: main
  where:
    - {x: [8, .inf]}
    - {y: [8, .inf]}
  why: >-
    With a large operand, its expansion is right to only about 7 digits, and loses a term near
    overflow.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: bfloat16
  max_ulp: 100
  where:
    - {x: [8, .inf]}
    - {y: [8, .inf]}
  why: With a large operand it subtracts large terms in bfloat16.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float32
  max_ulp: .inf
  where: {x: [0.1, 8], y: [0.1, 8], abs(got - result): [0, 5e-6]}
  why: It rests on gammaln, which has only a small absolute error near its zeros.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: .inf
  where: {x: [0.1, 8], y: [0.1, 8], abs(got - result): [0, 1e-14]}
  why: It rests on gammaln, which has only a small absolute error near its zeros.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float
  variants: main
  where:
    - {x: 0}
    - {y: 0}
    - {x: .inf}
    - {y: .inf}
  why: It has no special cases for 0 and infinity, and subtracts two infinities.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: [nan for a number, overflow]
  dtypes: float16
  where:
    - {x: [6000, 65504]}
    - {y: [6000, 65504]}
  why: A sum of the operands, or a log-gamma, overflows.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: [nan for a number, overflow]
  dtypes: [bfloat16, float32]
  where: {x: [4e36, 3.41e38], y: [4e36, 3.41e38]}
  why: A sum of the operands, or a log-gamma, overflows.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: [nan for a number, overflow]
  dtypes: float64
  where: {x: [2.5e305, 1.7976931348623157e308], y: [2.5e305, 1.7976931348623157e308]}
  why: A sum of the operands, or a log-gamma, overflows.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  variants: negative
  where:
    - {x: [-.inf, -1]}
    - {y: [-.inf, -1]}
  why: Where two poles cancel it gives NaN, and SciPy the limit.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {abs(got - result): [0, 1e-7]}
  why: The slope is that of an expansion with about 7 digits, or a difference of two digammas.
