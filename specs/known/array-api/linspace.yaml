- backends: "array-api:array_api_strict"
  versions: "numpy>=2.0"
  check: value
  symptom: nan for a number
  dtypes: inexact
  where: {start: .inf, stop: .inf}
  why: Between equal infinite ends the step is inf - inf, so the points are NaN.
  link: https://github.com/numpy/numpy/issues/26699
