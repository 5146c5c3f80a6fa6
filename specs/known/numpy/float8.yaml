- id: ml-dtypes-cast-rounds-twice
  why: A float64 is rounded to float32 first, so one just beside a tie goes the wrong way.
  severity: slight
  op: [astype, full]
  backends: numpy
  versions: ml_dtypes>=0.6
  check: value
  symptom: [inaccurate, zero for a number, overflow, nan for a number, number for nan]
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

- id: ml-dtypes-nan-has-no-place-in-a-sort
  why: >-
    NumPy sorts these dtypes by a comparison in which NaN equals everything, so one NaN leaves the
    numbers around it out of order too.
  severity: serious
  backends: numpy
  versions: ml_dtypes>=0.6
  dtypes: float8
  explains:
    - op: [sort, unique_values]
      check: value
      symptom:
        [wrong value, inaccurate, zero for a number, nan for a number, number for nan, overflow,
         lost infinity, sign of zero]
      where: isnan(x)
      returns: isnan(got) or abs(got) <= max(0 if isnan(x) else abs(x))
    - {op: argsort, check: value, symptom: wrong value, where: isnan(x), returns: 0 <= got < size(x)}
    - {op: argsort, check: relation, symptom: broken relation, where: isnan(x), message: do not sort}
    - op: searchsorted
      check: value
      symptom: wrong value
      where: [isnan(x), isnan(v)]
      returns: 0 <= got <= size(x)
    - {op: isin, check: value, symptom: wrong value, where: [isnan(x), isnan(y)], returns: got != result}
    - op: [unique_all, unique_counts, unique_inverse, unique_values]
      check: shape
      symptom: wrong shape
      where: isnan(x)
      message: shape

- id: ml-dtypes-copysign-makes-nan-of-zero
  why: It sets the sign bit, and where there is no negative zero those bits are the NaN.
  severity: serious
  op: copysign
  backends: numpy
  versions: ml_dtypes>=0.6
  check: value
  symptom: nan for a number
  dtypes: [float8_e4m3fnuz, float8_e5m2fnuz]
  where: x == 0 and (y < 0 or isnan(y))

- id: numpy-nan-to-num-skips-other-floats
  why: It returns an array unchanged unless its dtype is one of NumPy's own floats.
  severity: moderate
  op: nan_to_num
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: float8
  where: not isfinite(x)
  returns: got == x or isnan(x) and isnan(got)

- id: numpy-float8-step-overflows
  why: A power of ten, a count, a sum or a square is held in 8 bits, and overflows.
  severity: slight
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: float8
  explains:
    - op: round
      variants: decimals
      where: maximum(abs(x), 1) * 10**abs(decimals) >= largest / 2
    - op: [mean, std, var]
      where: sum(abs(x)) >= largest / 2
    - op: [std, var]
      where: sum((abs(x) + sum(abs(x)) / size(x))**2) >= largest / 2
