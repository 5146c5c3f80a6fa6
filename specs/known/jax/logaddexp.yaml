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
