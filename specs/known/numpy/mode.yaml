- backends: numpy
  versions: scipy>=1.17
  check: dtype
  symptom: wrong dtype
  dtypes: real
  inputs: empty
  why: With an empty input, the counts have a float dtype.

- backends: numpy
  versions: scipy>=1.17
  check: dtype
  symptom: wrong dtype
  dtypes: float
  variants: omit
  where: {x: .nan}
  why: When NaNs are omitted, the counts have the dtype of the values.
