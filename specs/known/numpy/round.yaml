- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  dtypes: [int64, uint64]
  variants: decimals
  where: {abs(x): [4.5e15, .inf], decimals: [-.inf, -1]}
  why: Integers are rounded by way of float64.
  link: https://github.com/numpy/numpy/issues/11881

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float16
  variants: decimals
  where:
    - {decimals: 1, abs(x): [6500, 65504]}
    - {decimals: 2, abs(x): [650, 65504]}
    - {decimals: 4, abs(x): [6.5, 65504]}
    - {decimals: [5, .inf]}
  why: It scales by a power of ten in float16, which overflows although the result fits.
  link: https://github.com/numpy/numpy/issues/13699

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: overflow
  dtypes: float32
  variants: decimals
  where:
    - {decimals: [1, 4], abs(x): [3.4e34, 3.5e38]}
    - {decimals: 12, abs(x): [3.4e26, 3.5e38]}
  why: Scaling by a power of ten overflows although the result fits.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: overflow
  dtypes: float64
  variants: decimals
  where:
    - {decimals: [1, 4], abs(x): [1.7e304, .inf]}
    - {decimals: 12, abs(x): [1.7e296, .inf]}
  why: Scaling by a power of ten overflows although the result fits.

- backends: numpy
  versions: ">=2.4"
  check: casting
  symptom: spoils destination
  dtypes: complex
  forms: out
  destinations: real
  why: >-
    It has already written to a real `out` when it finds that it cannot store the imaginary part.
