- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: crash
  symptom: crash
  dtypes: [int32, int64]
  inputs: integer limit
  message: SIGFPE
  why: It divides the most negative integer by a greatest common divisor of -1, and dies of SIGFPE.
