- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: casting
  symptom: refuses cast
  dtypes: all
  message: Expected out type
  why: It promotes its operands, yet takes only an `out` of the result's own dtype.
