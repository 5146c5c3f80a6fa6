- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: zero for a number
  dtypes: float64
  where: {y: [4.4e307, 1.7976931348623157e308]}
  why: The slope multiplies by 1 / y, which is subnormal and is flushed.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: {x: 0, y: 0}
  why: The slope by y is x / y, which is NaN where the function is 0 throughout.
