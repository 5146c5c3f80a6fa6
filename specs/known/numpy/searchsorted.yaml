- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  dtypes: uint64
  scalars: v
  where: {v: [9.007e15, .inf]}
  why: A Python int is compared with uint64 values as float64.
  link: https://github.com/numpy/numpy/issues/29727
