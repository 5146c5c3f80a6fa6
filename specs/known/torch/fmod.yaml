- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: [bfloat16, float32]
  where: {abs(x / y): [3.4e38, .inf]}
  why: The vector kernel gives NaN once x / y overflows.
  link: https://github.com/pytorch/pytorch/issues/193753

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float64
  where: {abs(x / y): [1.7e308, .inf]}
  why: The vector kernel gives NaN once x / y overflows.
  link: https://github.com/pytorch/pytorch/issues/193753
