- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: complex128
  max_ulp: 400
  where: {abs(x.real): [1e8, .inf], abs(result): [1e15, .inf]}
  why: >-
    The C library (glibc 2.36) reduces a huge argument with too few bits of pi, which shows next
    to a multiple of pi / 2.

- backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 15000
  where: {abs(x): [1e8, .inf], abs(result): [1e15, .inf]}
  why: >-
    SLEEF in the vector loop, and the C library (glibc 2.36) on a scalar, reduce a huge argument
    with too few bits of pi, which shows next to a multiple of pi / 2.
