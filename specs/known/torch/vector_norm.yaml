- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32, complex64]
  where:
    - {ord: 2, result: [1.8e+19, .inf]}
    - {ord: 3, result: [6.9e+12, .inf]}
  why: The powers are summed unscaled, and overflow.
  link: https://github.com/pytorch/pytorch/issues/193006

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: [zero for a number, wrong value, inaccurate]
  dtypes: [bfloat16, float32, complex64]
  where:
    - {ord: 2, result: [0, 1.1e-19]}
    - {ord: 3, result: [0, 2.3e-13]}
    - {ord: -1, result: [0, 3.0e-39]}
  max_ulp: 1.0e+17
  why: The powers of tiny values are summed unscaled, and leave the range of the dtype.
  link: https://github.com/pytorch/pytorch/issues/193006

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, overflow]
  dtypes: complex64
  where: {ord: -1, abs(x): [3.4e+38, .inf]}
  why: A magnitude that overflows drops out of the sum of reciprocals.

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: [float64, complex128]
  where:
    - {ord: 2, result: [1.3e+154, .inf]}
    - {ord: 3, result: [5.6e+102, .inf]}
  why: The powers are summed unscaled, and overflow.
  link: https://github.com/pytorch/pytorch/issues/193006

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: [zero for a number, wrong value, inaccurate]
  dtypes: [float64, complex128]
  where:
    - {ord: 2, result: [0, 1.5e-154]}
    - {ord: 3, result: [0, 2.9e-103]}
    - {ord: -1, result: [0, 5.6e-309]}
  max_ulp: 1.0e+17
  why: The powers of tiny values are summed unscaled, and leave the range of the dtype.
  link: https://github.com/pytorch/pytorch/issues/193006

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, overflow]
  dtypes: complex128
  where: {ord: -1, abs(x): [1.79e+308, .inf]}
  why: A magnitude that overflows drops out of the sum of reciprocals.

- backends: [torch-cpu, torch-script]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  inputs: infinite argument
  why: The gradient at an infinite element is inf / inf, where its limit is the sign.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: shape
  symptom: wrong shape
  dtypes: all
  where: {size(axis): 0}
  why: An empty tuple of dimensions reduces all of them, and not none.
  link: https://github.com/pytorch/pytorch/issues/29137
