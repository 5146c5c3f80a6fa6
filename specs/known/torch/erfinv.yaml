- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: float32
  max_ulp: 1e14
  where: {abs(x): [0.99, 1]}
  why: Its Newton steps use erf, which has no digits to spare near 1.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e14
  where: {abs(x): [0.99, 1]}
  why: Its Newton steps use erf, which has no digits to spare near 1.
