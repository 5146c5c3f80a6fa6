- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: float
  where: {x: 0, got: 0}
  why: It tests x < 0, so the angle of -0.0 is 0, where that of the complex -0.0 is pi.
  link: https://github.com/pytorch/pytorch/issues/78413
