- id: numpy-isin-mixed-signs-as-floats
  why: >-
    With many test values, int64 and uint64 are compared as float64, although `==` is exact for
    them.
  severity: moderate
  op: isin
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  dtypes: float64
  inputs: mixed dtypes
  where: abs(x) >= 2**53 and abs(y) >= 2**53 and size(y) >= 10
  # It finds values that are not there, and misses none.
  returns: got != invert

- id: numpy-searchsorted-python-int
  why: A Python int is compared with uint64 values as float64.
  link: https://github.com/numpy/numpy/issues/29727
  severity: moderate
  op: searchsorted
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  dtypes: uint64
  scalars: v
  where: v >= 2**53
  returns: got == sum(float64(x) < float64(v) if side == 'left' else float64(x) <= float64(v))

- id: numpy-vector-sort-zeros
  why: The vector sort exchanges by minimum and maximum, which turns one zero into the other.
  severity: slight
  op: sort
  backends: numpy
  versions: ">=2.4"
  check: relation
  symptom: broken relation
  dtypes: float
  where: 1 / x == inf and 1 / x == -inf
  message: zeros are negative
