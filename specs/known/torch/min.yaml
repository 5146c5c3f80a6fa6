- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: shape
  symptom: wrong shape
  dtypes: all
  where: {size(axis): 0}
  why: An empty tuple of dimensions reduces all of them, and not none.
  link: https://github.com/pytorch/pytorch/issues/29137

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: uint8
  where: {size(x): [2, .inf]}
  why: The vector reduction starts from 0, so the minimum of uint8 values is always 0.
