- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: number for nan
  dtypes: float
  where: {x: .nan, got: 0}
  why: NaN gives 0.
  link: https://github.com/pytorch/pytorch/issues/187296
