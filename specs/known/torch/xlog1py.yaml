- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: {x: 0, y: -1}
  why: The slope by y is x / (1 + y), which is NaN where the function is 0 throughout.
