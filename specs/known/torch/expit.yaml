- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: [bfloat16, float32]
  where: {x: [-104, -88.7]}
  why: 1 / (1 + exp(-x)) is 0 once the exponential overflows, although a subnormal result is left.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: float64
  where: {x: [-745.2, -709.7]}
  why: 1 / (1 + exp(-x)) is 0 once the exponential overflows, although a subnormal result is left.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {x: [14, 746], abs(got - result): [0, 2.3e-16]}
  why: The slope has a factor 1 - sigmoid(x), which cancels.
