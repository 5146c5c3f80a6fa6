- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  dtypes: float64
  inputs: mixed dtypes
  where: {abs(x): [9.007e15, .inf]}
  why: >-
    With many test values, int64 and uint64 are compared as float64, although `==` is exact for
    them.
