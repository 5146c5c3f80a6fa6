- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: [bfloat16, float32]
  max_ulp: 1e16
  where: {x: [-0.25, 0], abs(got - result): [0, 2e-7]}
  why: The vector kernel takes expm1 as exp(x) - 1.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: 1e16
  where: {x: [-0.25, 0], abs(got - result): [0, 4e-16]}
  why: The vector kernel takes expm1 as exp(x) - 1.
