- backends: "array-api:array_api_strict"
  versions: "numpy>=2.0"
  check: shape
  symptom: wrong shape
  dtypes: [int64, uint64]
  where: {abs(stop): [9007199254740992, .inf], abs(step): [1099511627776, .inf]}
  why: The length of an integer range is worked out in float64, which loses the last element.
  link: https://github.com/numpy/numpy/issues/6238
