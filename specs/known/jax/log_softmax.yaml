- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float32
  variants: dominated
  max_ulp: .inf
  where: {abs(result): [0, 0.1], abs(got - result): [0, 1e-6]}
  why: It takes the logarithm of a sum that is rounded near 1, and so loses a small result.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  variants: dominated
  max_ulp: .inf
  where: {abs(result): [0, 0.1], abs(got - result): [0, 2e-15]}
  why: It takes the logarithm of a sum that is rounded near 1, and so loses a small result.
