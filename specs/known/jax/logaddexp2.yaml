- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float
  max_ulp: 1500
  where: {abs(x - y): [4, 1023], abs(result): [0, 0.1]}
  why: It inherits the error of exp2, which shows where the larger operand is near 0.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: wrong value
  dtypes: float64
  where:
    - {x: .inf}
    - {y: .inf}
  why: >-
    The slope replaces an infinite result by 0, so by the finite operand it grows exponentially,
    where 0 is right.
