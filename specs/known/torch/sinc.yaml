- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: [bfloat16, float32, complex64]
  where: {abs(x.real): [1.07e38, 3.41e38]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: [float64, complex128]
  where: {abs(x.real): [5.7e307, 1.7976931348623157e308]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex64
  where: {abs(x.imag): [28.2, .inf]}
  why: The sine overflows before it is divided by pi * x.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex64
  where: {abs(x): [5e-324, 1.2e-38]}
  why: Complex division by a subnormal pi * x overflows, where the result is 1.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex128
  where: {abs(x.imag): [225.9, .inf]}
  why: The sine overflows before it is divided by pi * x.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex128
  where: {abs(x): [5e-324, 2.3e-308]}
  why: Complex division by a subnormal pi * x overflows, where the result is 1.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float16
  where: {abs(x): [20800, .inf]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: [bfloat16, float32]
  where: {abs(x): [1.07e38, .inf]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: {abs(x): [5.7e307, .inf]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: 1e16
  where: {abs(x): [5e-324, 1e-3]}
  why: The terms of the quotient rule cancel near 0, and no series takes over.

- backends: torch-cpu
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  order: 2
  where: {x: 0}
  why: The second derivative at 0 is NaN, where it is -pi ** 2 / 3.
  link: https://github.com/pytorch/pytorch/issues/196703
