- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  where:
    - {abs(y): .inf}
    - {y: .nan}
  why: It multiplies y by a complex alpha of 1, so that an infinite or NaN part spoils the other.
  link: https://github.com/pytorch/pytorch/issues/82510

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: sign of zero
  dtypes: complex
  where:
    - {x.real: 0, y.real: 0}
    - {x.imag: 0, y.imag: 0}
  why: It multiplies y by a complex alpha of 1, which loses the sign of a zero part.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  scalars: x
  forms: operator
  where:
    - {abs(x): .inf}
    - {x: .nan}
  why: A Python scalar on the left is swapped to the right, and multiplied by a complex alpha of 1.
  link: https://github.com/pytorch/pytorch/issues/82510

- backends: torch-script
  versions: ">=2.11"
  check: dtype
  symptom: wrong dtype
  dtypes: bool
  scalars: [x, y]
  why: A bool constant is taken for an integer, so the result is int64 where eager gives bool.

- backends: torch-script
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: bool
  scalars: x
  message: INTERNAL ASSERT FAILED
  why: A bool constant to the left of a tensor fails an internal assertion.
