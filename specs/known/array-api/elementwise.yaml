- id: array-api-sign-divides-by-modulus
  why: >-
    It divides by the modulus as a complex number. A huge modulus overflows, and so does the
    reciprocal of a subnormal one.
  severity: moderate
  op: sign
  backends: array-api:array_api_strict
  versions: ">=2.6"
  check: value
  dtypes: complex
  explains:
    - symptom: [nan for a number, overflow]
      where: 0 < abs(x) <= 1.01 / largest
      returns: not isfinite(got.real) and not isfinite(got.imag) and same_sign(got, result)
    - symptom: zero for a number
      where: largest < abs(x) < inf
      returns: got == 0
