- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: nan for a number
  dtypes: float16
  where: {abs(x): [20800, 65504]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: nan for a number
  dtypes: [float32, complex64]
  where: {abs(x.real): [1.07e38, 3.41e38]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: nan for a number
  dtypes: [float64, complex128]
  where: {abs(x.real): [5.7e307, 1.7976931348623157e308]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex64
  where: {abs(x.imag): [28.2, .inf]}
  why: The sine overflows before it is divided by pi * x.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex64
  where: {abs(x): [5e-324, 1.2e-38]}
  why: Complex division by a subnormal pi * x overflows, where the result is 1.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex128
  where: {abs(x.imag): [225.9, .inf]}
  why: The sine overflows before it is divided by pi * x.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex128
  where: {abs(x): [5e-324, 2.3e-308]}
  why: Complex division by a subnormal pi * x overflows, where the result is 1.
