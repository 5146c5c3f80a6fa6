- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: crash
  symptom: crash
  dtypes: [int32, int64]
  where: {x: [-.inf, -2147483648], y: -1}
  message: SIGFPE
  why: The most negative integer over -1 dies of SIGFPE.
  link: https://github.com/pytorch/pytorch/issues/138425
