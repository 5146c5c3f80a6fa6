- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  where:
    - {abs(x.imag): .inf}
    - {abs(x.real): .inf}
  why: Its correction factor z / ((1 + z) - 1) is NaN for an infinite z.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex64
  where: {abs(x.real): [0, 1.2e-7], abs(x.imag): [5e-324, 1.2e-38]}
  why: Its correction factor z / ((1 + z) - 1) divides by a subnormal number.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex128
  where: {abs(x.real): [0, 2.3e-16], abs(x.imag): [5e-324, 2.3e-308]}
  why: Its correction factor z / ((1 + z) - 1) divides by a subnormal number.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: inaccurate part
  dtypes: complex
  max_ulp: 128
  where: {abs(x.real): [100, 2e16]}
  why: >-
    Its correction factor z / ((1 + z) - 1) spoils the imaginary part where the real one is
    large.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: sign of zero
  dtypes: complex
  where: {x.real: [-1, 2e16], x.imag: 0}
  why: Its correction factor z / ((1 + z) - 1) turns an imaginary part of -0 into +0.
