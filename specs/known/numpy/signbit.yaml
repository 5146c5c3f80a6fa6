- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  dtypes: [int16, int32, int64, uint16, uint32, uint64, float32, float64]
  forms: out
  layouts: strided
  where: {size(x): [16, .inf]}
  why: With a strided `out`, the vector loop stores each result in the wrong place.
