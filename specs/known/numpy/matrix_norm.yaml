- backends: numpy
  versions: ">=2.0"
  check: value
  symptom: [overflow, zero for a number]
  dtypes: [float32, complex64]
  where:
    - {ord: fro, result: [1.8e+19, .inf]}
    - {ord: fro, result: [0, 1.1e-19]}
  why: The squares are summed unscaled, and overflow or underflow.
  link: https://github.com/numpy/numpy/issues/19097

- backends: numpy
  versions: ">=2.0"
  check: value
  symptom: [overflow, zero for a number]
  dtypes: [float64, complex128]
  where:
    - {ord: fro, result: [1.3e+154, .inf]}
    - {ord: fro, result: [0, 1.5e-154]}
  why: The squares are summed unscaled, and overflow or underflow.
  link: https://github.com/numpy/numpy/issues/19097
