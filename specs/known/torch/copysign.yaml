- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: {abs(x): .inf}
  why: The slope is the result over x, which is NaN at infinity where it should be 1 or -1.
