- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: float
  where: {x: .nan}
  why: >-
    The search takes a NaN in the sorted sequence for a small value, although `sort` puts it last.
