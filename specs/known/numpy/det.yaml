- backends: numpy
  versions: ">=2.0"
  check: value
  symptom: inaccurate
  dtypes: [float64, complex128]
  where:
    - {abs(x): [1.0e+6, .inf]}
    - {abs(result): [0, 1.0e-12]}
  max_ulp: 4000
  why: >-
    The result is the exponential of a sum of logarithms, which loses an ULP for each unit of
    their size.
