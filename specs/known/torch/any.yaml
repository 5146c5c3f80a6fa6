- backends: torch-compile
  versions: ">=2.11"
  check: dtype
  symptom: wrong dtype
  dtypes: uint8
  why: It returns bool, where eager returns uint8 as documented.
