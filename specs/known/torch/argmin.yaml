- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: uint8
  where: {size(x): [2, .inf]}
  why: >-
    The kernel fills part of a vector and reduces all of it, so its padding of 0, or 1 with AVX2,
    is taken for the minimum.
