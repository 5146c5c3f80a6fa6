- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {x: -.inf}
  why: -inf times a gate of 0 is NaN, where the limit is 0.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  variants: tanh
  max_ulp: .inf
  where: {x: [-38.7, -4], abs(got - result): [0, 2e-14]}
  why: 1 + erf, or 1 + tanh, cancels in the left tail.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: {abs(x): .inf}
  why: The slope multiplies an infinite x by 0, where its limit is 0 or 1.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  variants: tanh
  where: {abs(x): [1e154, .inf]}
  why: x * x overflows and is multiplied by 0, where the slope is 0 or 1.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float16
  max_ulp: .inf
  variants: tanh
  where: {x: [-6, -1], abs(got - result): [0, 4e-3]}
  why: 1 + tanh cancels in the left tail, which loses its digits and then becomes 0.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: bfloat16
  max_ulp: .inf
  variants: tanh
  where: {x: [-14.5, -1], abs(got - result): [0, 2e-2]}
  why: 1 + tanh cancels in the left tail, which loses its digits and then becomes 0.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float32
  max_ulp: .inf
  variants: tanh
  where: {x: [-14.5, -1], abs(got - result): [0, 2e-6]}
  why: 1 + tanh cancels in the left tail, which loses its digits and then becomes 0.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: .inf
  variants: tanh
  where: {x: [-38.7, -1], abs(got - result): [0, 4e-15]}
  why: 1 + tanh cancels in the left tail, which loses its digits and then becomes 0.
