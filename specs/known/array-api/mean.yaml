- backends: "array-api:array_api_strict"
  versions: numpy>=2.4
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [float32, complex64]
  where:
    - {abs(x.real): [1e37, 3.41e38]}
    - {abs(x.imag): [1e37, 3.41e38]}
  why: The sum overflows before it is divided.

- backends: "array-api:array_api_strict"
  versions: numpy>=2.4
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [float64, complex128]
  where:
    - {abs(x.real): [1e306, 1.7976931348623157e308]}
    - {abs(x.imag): [1e306, 1.7976931348623157e308]}
  why: The sum overflows before it is divided.
