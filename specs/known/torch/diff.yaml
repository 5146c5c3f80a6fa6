- backends: torch-cpu
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: all
  inputs: empty
  forms: out
  message: start out of range
  why: With `out`, an empty input raises, although the plain call takes it.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: {abs(x): .inf}
  why: Subtraction multiplies by a complex alpha of 1, so that an infinite part spoils the other.
  link: https://github.com/pytorch/pytorch/issues/82510

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex64
  where:
    - {abs(x.real): [8e37, 3.41e38]}
    - {abs(x.imag): [8e37, 3.41e38]}
  why: A first difference that overflows in one part spoils the other in the second.
  link: https://github.com/pytorch/pytorch/issues/82510

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex128
  where:
    - {abs(x.real): [4e307, 1.7976931348623157e308]}
    - {abs(x.imag): [4e307, 1.7976931348623157e308]}
  why: A first difference that overflows in one part spoils the other in the second.
  link: https://github.com/pytorch/pytorch/issues/82510

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: sign of zero
  dtypes: complex
  where:
    - {result.real: 0}
    - {result.imag: 0}
  why: Subtraction multiplies by a complex alpha of 1, which loses the sign of a zero part.
