- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: complex64
  where: {abs(x): [1.7e38, .inf]}
  why: The denominator of Smith's formula overflows although the result is a subnormal number.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: complex128
  where: {abs(x): [8.9e307, .inf]}
  why: The denominator of Smith's formula overflows although the result is a subnormal number.
