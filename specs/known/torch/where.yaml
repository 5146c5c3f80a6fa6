- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: casting
  symptom: refuses cast
  dtypes: all
  message: Expected out type
  why: It promotes its operands, yet takes only an `out` of the result's own dtype.

- backends: torch-script
  versions: ">=2.11"
  check: dtype
  symptom: wrong dtype
  dtypes: bool
  scalars: [x, y]
  why: A bool constant is taken for an integer, so the result is int64 where eager gives bool.
