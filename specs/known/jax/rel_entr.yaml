- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float
  max_ulp: .inf
  where: {x / y: [0.001, 1000]}
  why: It is x log(x) - x log(y), which cancels when x is near y.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: float16
  where: {x: [5000, .inf]}
  why: It is x log(x) - x log(y), whose terms overflow.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: [bfloat16, float32]
  where: {x: [3.8e36, .inf]}
  why: It is x log(x) - x log(y), whose terms overflow.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: float64
  where: {x: [2.5e305, .inf]}
  why: It is x log(x) - x log(y), whose terms overflow.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: number for nan
  dtypes: float
  where:
    - {x: .nan}
    - {y: .nan}
  why: A NaN operand is taken to be outside the domain, and gives infinity.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: zero for a number
  dtypes: float64
  where: {y: [4.4e307, 1.7976931348623157e308]}
  why: The slope multiplies by 1 / y, which is subnormal and is flushed.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: float
  max_ulp: 200
  where:
    - {x: [5e-324, 1e-12]}
    - {x: [1e12, .inf]}
  why: It is x log(x) - x log(y), whose terms exceed the result when log(x) is large.
