- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {abs(x): [7, 373], abs(got - result): [0, 4e-15]}
  why: The slope is taken from 1 minus the result, which cancels.
