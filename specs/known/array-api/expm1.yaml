- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: nan for a number
  dtypes: complex
  where:
    - {x.real: [88.7, .inf], x.imag: 0, got.real: .inf}
    - {x.real: .nan, x.imag: 0}
    - {abs(x.real): .inf, abs(x.imag): .inf}
    - {abs(x.real): .inf, x.imag: .nan}
  why: The formula has no special cases, so an infinite exp(a) times sin(0) is NaN, unlike in exp.
  link: https://github.com/numpy/numpy/issues/21746

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: overflow
  dtypes: complex64
  where: {x.real: [88.7, 193]}
  why: exp(a) overflows before it is multiplied by the sine or cosine that brings it into range.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: overflow
  dtypes: complex128
  where: {x.real: [709.7, 1455]}
  why: exp(a) overflows before it is multiplied by the sine or cosine that brings it into range.
