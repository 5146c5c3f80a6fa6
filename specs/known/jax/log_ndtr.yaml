- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float32
  max_ulp: .inf
  where: {x: [1, 5], abs(got - result): [0, 6e-8]}
  why: It takes the logarithm of a probability that is rounded near 1.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float64
  max_ulp: .inf
  where: {x: [1, 8], abs(got - result): [0, 1.2e-16]}
  why: It takes the logarithm of a probability that is rounded near 1.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: inaccurate
  dtypes: float64
  max_ulp: 100000000
  where: {x: [-100, -20]}
  why: Its asymptotic series has three terms, too few for float64.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float32
  where: {x: [-2.7e19, -1.8e19]}
  why: x * x overflows before it is halved.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float64
  where: {x: [-1.9e154, -1.3e154]}
  why: x * x overflows before it is halved.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: [inaccurate, wrong value, nan for a number]
  dtypes: float64
  max_ulp: .inf
  where: {x: [-.inf, -100]}
  why: The slope is the exponential of a difference that cancels far in the left tail.
