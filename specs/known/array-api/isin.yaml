- backends: "array-api:array_api_strict"
  versions: ">=2.6"
  check: value
  symptom: wrong value
  dtypes: int
  where: {invert: true}
  why: >-
    `invert` is accepted and ignored.
