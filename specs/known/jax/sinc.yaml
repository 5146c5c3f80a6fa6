- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float16
  where: {abs(x): [20800, 65504]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: [bfloat16, float32, complex64]
  where: {abs(x.real): [1.07e38, 3.41e38]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: [float64, complex128]
  where: {abs(x.real): [5.7e307, 1.7976931348623157e308]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex64
  where: {abs(x.imag): [28.2, .inf]}
  why: The sine overflows before it is divided by pi * x.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex128
  where: {abs(x.imag): [225.9, .inf]}
  why: The sine overflows before it is divided by pi * x.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: {abs(x): [5.7e307, .inf]}
  why: pi * x overflows, and the sine of infinity is NaN.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: [inaccurate, wrong value, zero for a number, overflow]
  dtypes: float64
  max_ulp: .inf
  where: {abs(x): [5e-324, 1e-3]}
  why: The terms of the quotient rule cancel near 0, and no series takes over.
