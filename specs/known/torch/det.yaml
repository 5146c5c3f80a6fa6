- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: [overflow, zero for a number, nan for a number]
  dtypes: [float32, complex64]
  where: {abs(x): [1.8e+19, .inf], size(x): [9, .inf]}
  why: The running product of the pivots overflows or underflows, although the whole fits.

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: [overflow, zero for a number, nan for a number]
  dtypes: [float64, complex128]
  where: {abs(x): [1.3e+154, .inf], size(x): [9, .inf]}
  why: The running product of the pivots overflows or underflows, although the whole fits.

- backends: [torch-cpu, torch-script]
  versions: ">=2.11"
  check: gradient
  symptom: zero for a number
  dtypes: float64
  order: 1
  where: {x: 0, ndim(x): 2}
  why: The gradient at a singular matrix is 0, where it should be the matrix of cofactors.
  link: https://github.com/pytorch/pytorch/issues/104675

- backends: [torch-cpu, torch-script]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  order: 2
  where: {x: 0, ndim(x): 2}
  why: >-
    At a singular matrix the second derivative goes through the SVD, and is NaN where singular
    values repeat.
