- backends: "array-api:array_api_strict"
  versions: numpy>=2.4
  check: relation
  symptom: broken relation
  dtypes: float
  message: zeros are negative
  where: {x: 0}
  why: The vector sort exchanges by minimum and maximum, which turns one zero into the other.

- backends: "array-api:array_api_strict"
  versions: ">=2.6"
  check: value
  symptom: sign of zero
  dtypes: float
  where: {descending: true, result: 0}
  why: A descending sort is an ascending one reversed, so it is not stable.
