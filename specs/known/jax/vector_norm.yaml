- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float16
  where:
    - {ord: 2, result: [250, .inf]}
    - {ord: 3, result: [39, .inf]}
  why: The powers are summed unscaled, and overflow.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [zero for a number, wrong value, inaccurate]
  dtypes: float16
  where:
    - {ord: 2, result: [0, 0.0079]}
    - {ord: 3, result: [0, 0.04]}
    - {ord: -1, result: [0, 1.6e-5]}
  max_ulp: 1.0e+17
  why: The powers of tiny values are summed unscaled, and leave the range of the dtype.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32, complex64]
  where:
    - {ord: 2, result: [1.8e+19, .inf]}
    - {ord: 3, result: [6.9e+12, .inf]}
  why: The powers are summed unscaled, and overflow.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [zero for a number, wrong value, inaccurate]
  dtypes: [bfloat16, float32, complex64]
  where:
    - {ord: 2, result: [0, 1.1e-19]}
    - {ord: 3, result: [0, 2.3e-13]}
    - {ord: -1, result: [0, 3.0e-39]}
  max_ulp: 1.0e+17
  why: The powers of tiny values are summed unscaled, and leave the range of the dtype.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [wrong value, overflow]
  dtypes: complex64
  where: {ord: -1, abs(x): [3.4e+38, .inf]}
  why: A magnitude that overflows drops out of the sum of reciprocals.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: [float64, complex128]
  where:
    - {ord: 2, result: [1.3e+154, .inf]}
    - {ord: 3, result: [5.6e+102, .inf]}
  why: The powers are summed unscaled, and overflow.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [zero for a number, wrong value, inaccurate]
  dtypes: [float64, complex128]
  where:
    - {ord: 2, result: [0, 1.5e-154]}
    - {ord: 3, result: [0, 2.9e-103]}
    - {ord: -1, result: [0, 5.6e-309]}
  max_ulp: 1.0e+17
  why: The powers of tiny values are summed unscaled, and leave the range of the dtype.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [wrong value, overflow]
  dtypes: complex128
  where: {ord: -1, abs(x): [1.79e+308, .inf]}
  why: A magnitude that overflows drops out of the sum of reciprocals.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [overflow, wrong value]
  dtypes: [bfloat16, float32]
  where: {ord: -1, abs(x): [8.5e37, 3.41e38]}
  why: The reciprocal of a huge element is flushed, and drops out of the sum.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [overflow, wrong value]
  dtypes: float64
  where: {ord: -1, abs(x): [4.4e307, 1.7976931348623157e308]}
  why: The reciprocal of a huge element is flushed, and drops out of the sum.
