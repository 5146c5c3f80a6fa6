- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [float32, complex64]
  where:
    - {abs(x.real): [1e18, 3.41e38]}
    - {abs(x.imag): [1e18, 3.41e38]}
  why: The sum, or the squared deviations, overflow although the result fits.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [float64, complex128]
  where:
    - {abs(x.real): [1e153, 1.7976931348623157e308]}
    - {abs(x.imag): [1e153, 1.7976931348623157e308]}
  why: The sum, or the squared deviations, overflow although the result fits.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float16
  where:
    - {abs(x): [100, 65504]}
    - {size(x): [100, .inf]}
  why: The sum of squares is kept in float16, and overflows before it is divided.
  link: https://github.com/numpy/numpy/issues/21941
