- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: inaccurate
  dtypes: [float64, complex128]
  max_ulp: 400
  where: {abs(x.real): [1e8, .inf], abs(result): [1e15, .inf]}
  why: >-
    The C library (glibc 2.36) reduces a huge argument with too few bits of pi, which shows next
    to a multiple of pi / 2.
