- backends: numpy
  versions: ">=2.4"
  check: error
  symptom: raises
  dtypes: uint64
  scalars: [x, y]
  message: too large to convert
  why: A Python int is converted to int64, even beside a uint64 array that could hold it.
