- backends: "array-api:array_api_strict"
  versions: "numpy>=2.0"
  check: value
  symptom: overflow
  dtypes: [float32, complex64]
  where:
    - {ord: 2, result: [1.8e+19, .inf]}
    - {ord: 3, result: [6.9e+12, .inf]}
  why: The powers are summed unscaled, and overflow.
  link: https://github.com/numpy/numpy/issues/19097

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.0"
  check: value
  symptom: [zero for a number, wrong value, inaccurate]
  dtypes: [float32, complex64]
  where:
    - {ord: 2, result: [0, 1.1e-19]}
    - {ord: 3, result: [0, 2.3e-13]}
    - {ord: -1, result: [0, 3.0e-39]}
  max_ulp: 1.0e+17
  why: The powers of tiny values are summed unscaled, and leave the range of the dtype.
  link: https://github.com/numpy/numpy/issues/19097

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.0"
  check: value
  symptom: [wrong value, overflow]
  dtypes: complex64
  where: {ord: -1, abs(x): [3.4e+38, .inf]}
  why: A magnitude that overflows drops out of the sum of reciprocals.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.0"
  check: value
  symptom: overflow
  dtypes: [float64, complex128]
  where:
    - {ord: 2, result: [1.3e+154, .inf]}
    - {ord: 3, result: [5.6e+102, .inf]}
  why: The powers are summed unscaled, and overflow.
  link: https://github.com/numpy/numpy/issues/19097

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.0"
  check: value
  symptom: [zero for a number, wrong value, inaccurate]
  dtypes: [float64, complex128]
  where:
    - {ord: 2, result: [0, 1.5e-154]}
    - {ord: 3, result: [0, 2.9e-103]}
    - {ord: -1, result: [0, 5.6e-309]}
  max_ulp: 1.0e+17
  why: The powers of tiny values are summed unscaled, and leave the range of the dtype.
  link: https://github.com/numpy/numpy/issues/19097

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.0"
  check: value
  symptom: [wrong value, overflow]
  dtypes: complex128
  where: {ord: -1, abs(x): [1.79e+308, .inf]}
  why: A magnitude that overflows drops out of the sum of reciprocals.
