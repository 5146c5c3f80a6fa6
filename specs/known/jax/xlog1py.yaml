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
  where: {x: 0, y: -1}
  why: The slope by y is x / (1 + y), which is NaN where the function is 0 throughout.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 270
  where: {y: [-0.41422, -0.35]}
  why: It rests on log1p, which is off by up to 128 ULP there.
  link: https://github.com/jax-ml/jax/issues/39707
