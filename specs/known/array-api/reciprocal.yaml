- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: zero for a number
  dtypes: complex64
  where: {abs(x): [1.7e38, .inf]}
  why: The denominator of Smith's formula overflows although the result is a subnormal number.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: zero for a number
  dtypes: complex128
  where: {abs(x): [8.9e307, .inf]}
  why: The denominator of Smith's formula overflows although the result is a subnormal number.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: {x: 0}
  why: The reciprocal of zero is NaN, where C99 Annex G and 1 / z give an infinity.
  link: https://github.com/numpy/numpy/issues/17425
