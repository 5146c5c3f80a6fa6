- backends: jax
  versions: ">=0.10"
  check: crash
  symptom: hang
  dtypes: real
  where: {x: [10000000, .inf]}
  why: The series has no limit on its terms, so for a huge a it takes minutes or never ends.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number, overflow]
  dtypes: [bfloat16, float32]
  max_ulp: .inf
  where: {x: [1000, .inf], y / x: [0.8, 1.25]}
  why: It has no expansion for a large a near x, where a log(x) - x - lgamma(a) cancels.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number, overflow]
  dtypes: float64
  max_ulp: .inf
  where: {x: [500, .inf], y / x: [0.8, 1.25]}
  why: It has no expansion for a large a near x, where a log(x) - x - lgamma(a) cancels.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: float16
  where: {x: .inf}
  why: log(gamma(a)) overflows, and two infinities are subtracted.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: [bfloat16, float32]
  where: {x: [3.8e36, .inf]}
  why: log(gamma(a)) overflows, and two infinities are subtracted.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: float64
  where: {x: [2.5e305, .inf]}
  why: log(gamma(a)) overflows, and two infinities are subtracted.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: {y: .inf}
  why: The slope subtracts two infinities.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: number for nan
  dtypes: float
  where: {x: .inf, y: .inf}
  why: With both operands infinite there is no limit, and SciPy gives NaN.

- backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float
  max_ulp: .inf
  where: {x: [5e-324, 1], y: [0, 1.1]}
  why: For a small a it is 1 - gammainc, which cancels and can be negative.
