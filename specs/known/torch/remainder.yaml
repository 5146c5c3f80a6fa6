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

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: sign of zero
  dtypes: float
  where: {result: 0}
  why: A zero result has the sign of x, where the documentation gives it the sign of y.
  link: https://github.com/pytorch/pytorch/issues/193755

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {abs(y): .inf}
  why: It is x - floor(x / y) * y, which multiplies 0 by infinity.
  link: https://github.com/pytorch/pytorch/issues/198057

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number, overflow]
  dtypes: float
  max_ulp: .inf
  where: {abs(x / y): [1, .inf]}
  why: It is x - floor(x / y) * y with each step rounded, where eager mode is exact.
