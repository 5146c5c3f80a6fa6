- backends: jax
  versions: ">=0.10"
  check: value
  symptom: zero for a number
  dtypes: float16
  where: {x: [9.1, 9.5]}
  why: Just below the switch to its asymptotic series, erfc(x) is subnormal and is flushed.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: zero for a number
  dtypes: [bfloat16, float32]
  where: {x: [9.1, 9.5]}
  why: Just below the switch to its asymptotic series, erfc(x) is subnormal and is flushed.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: zero for a number
  dtypes: float64
  where: {x: [26.5, 26.7]}
  why: Just below the switch to its asymptotic series, erfc(x) is subnormal and is flushed.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: [inaccurate, wrong value, nan for a number]
  dtypes: float64
  max_ulp: .inf
  where: {x: [30, .inf]}
  why: The slope 2 x erfcx(x) - 2 / sqrt(pi) cancels for large x.
