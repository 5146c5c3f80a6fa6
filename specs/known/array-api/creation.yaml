- id: array-api-astype-complex-to-bool
  why: A cast from complex to bool is refused, although the standard defines it.
  severity: serious
  op: astype
  backends: array-api:array_api_strict
  versions: ">=2.6"
  check: error
  symptom: raises
  dtypes: complex
  where: dtype == 'bool'
  message: standard stipulates that casting
