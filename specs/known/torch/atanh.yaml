- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: [bfloat16, float32]
  max_ulp: 1e16
  where: {x: [-0.25, 0.25], abs(got - result): [0, 2e-7]}
  why: The vector kernel is log((1 + x) / (1 - x)) / 2, which loses a small x.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: 1e16
  where: {x: [-0.25, 0.25], abs(got - result): [0, 4e-16]}
  why: The vector kernel is log((1 + x) / (1 - x)) / 2, which loses a small x.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: sign of zero
  dtypes: float
  where: {x: 0}
  why: The vector kernel gives +0.0 for -0.0.
