- backends: numpy
  versions: ">=2.0"
  check: value
  symptom: wrong value
  dtypes: [int64, uint64]
  where:
    - {abs(start): [9007199254740992, .inf]}
    - {abs(stop): [9007199254740992, .inf]}
  why: Integer points are worked out in float64, so even the ends are wrong beyond 2^53.
  link: https://github.com/numpy/numpy/issues/23187

- backends: numpy
  versions: ">=2.0"
  check: value
  symptom: nan for a number
  dtypes: inexact
  where: {start: .inf, stop: .inf}
  why: Between equal infinite ends the step is inf - inf, so the points are NaN.
  link: https://github.com/numpy/numpy/issues/26699
