- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: shape
  symptom: wrong shape
  dtypes: all
  where: {size(axis): 0}
  why: An empty tuple of dimensions reduces all of them, and not none.
  link: https://github.com/pytorch/pytorch/issues/29137

- backends: torch-compile
  versions: ">=2.13"
  dispatch: AVX2
  check: value
  symptom: wrong value
  dtypes: uint8
  where: {result: 0, got: 1}
  why: The kernel fills part of a vector and reduces all of it, so its padding of 1 is the maximum.
