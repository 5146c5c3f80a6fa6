- backends: torch-compile
  versions: ">=2.13"
  dispatch: AVX2
  check: value
  symptom: wrong value
  dtypes: uint8
  where: {x: [0, 1], got: 0}
  why: >-
    The kernel fills part of a vector and reduces all of it, so its padding of 1 wins where no
    element is larger.

- backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: wrong value
  dtypes: uint8
  where: {x: [0, 1], got: [-.inf, -1]}
  why: >-
    The padding's indices are read from uninitialised stack memory. Where it ties with the maximum,
    a negative one wins, in some processes and not in others.
