- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  where: {abs(x): .inf, abs(result): .inf}
  why: Interpolation subtracts the two neighbours, which gives NaN when one is infinite.
  link: https://github.com/pytorch/pytorch/issues/133998

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: float32
  where: {abs(x): [8e37, 3.41e38]}
  why: The difference of two neighbours of opposite signs overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: float64
  where: {abs(x): [4e307, 1.7976931348623157e308]}
  why: The difference of two neighbours of opposite signs overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: [float32, float64]
  inputs: empty
  message: must be non-empty
  why: It refuses a batch of no lanes, which `median` and the other reductions take.
