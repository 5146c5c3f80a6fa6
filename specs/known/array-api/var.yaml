- backends: "array-api:array_api_strict"
  versions: numpy>=2.4
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float32
  where: {abs(x): [1e18, 3.41e38]}
  why: The sum, or the squared deviations, overflow although the result fits.

- backends: "array-api:array_api_strict"
  versions: numpy>=2.4
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float64
  where: {abs(x): [1e153, 1.7976931348623157e308]}
  why: The sum, or the squared deviations, overflow although the result fits.
