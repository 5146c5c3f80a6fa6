- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: number for nan
  dtypes: float
  where: {x: .nan}
  why: NaN neither propagates nor counts as a value, and the result depends on where it stands.
  link: https://github.com/pytorch/pytorch/issues/46225
