- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: .inf
  where: {x: [30, .inf], abs(got - result): [0, 1e-6]}
  why: The slope 2 x erfcx(x) - 2 / sqrt(pi) cancels for large x.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: overflow
  dtypes: [bfloat16, float32]
  where: {x: [1.7e38, 3.41e38]}
  why: The slope doubles x first, which overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: overflow
  dtypes: float64
  where: {x: [8.9e307, 1.7976931348623157e308]}
  why: The slope doubles x first, which overflows.
