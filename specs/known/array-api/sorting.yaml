- id: array-api-isin-ignores-invert
  why: "`invert` is accepted and ignored."
  severity: serious
  op: isin
  backends: array-api:array_api_strict
  versions: ">=2.6"
  check: value
  symptom: wrong value
  dtypes: int
  where: invert == True
  returns: got != result

- id: array-api-descending-sort-unstable
  why: A descending sort is an ascending one reversed, so it is not stable.
  severity: slight
  op: sort
  backends: array-api:array_api_strict
  versions: ">=2.6"
  check: value
  symptom: sign of zero
  dtypes: float
  where: descending == True and result == 0
