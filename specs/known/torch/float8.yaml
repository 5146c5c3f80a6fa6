- id: torch-float8-abs-keeps-negative-zero
  why: The vector kernel leaves -0.0 as it is, where the scalar one clears the sign.
  severity: slight
  op: abs
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.13"
  check: value
  symptom: sign of zero
  dtypes: [float8_e4m3fn, float8_e5m2]
  where: x == 0 and signbit(x)

- id: torch-float8-cast-rounds-twice
  why: A float64 is rounded to float32 first, so one just beside a tie goes the wrong way.
  severity: slight
  op: [astype, full]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.13"
  check: value
  symptom: [inaccurate, zero for a number, overflow, nan for a number]
  where: [x != float32(x), value != float32(value)]
  explains:
    - dtypes: float8_e4m3fn
      returns: got == float8_e4m3fn(float32(result))
    - dtypes: float8_e4m3fnuz
      returns: >-
        got == float8_e4m3fnuz(float32(result)) or isnan(got) and abs(float32(result)) == 248
    - dtypes: float8_e5m2
      returns: got == float8_e5m2(float32(result))
    - dtypes: float8_e5m2fnuz
      returns: >-
        got == float8_e5m2fnuz(float32(result)) or isnan(got) and abs(float32(result)) == 61440
