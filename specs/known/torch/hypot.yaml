- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where:
    - {abs(x): .inf}
    - {abs(y): .inf}
  why: The slope divides infinity by infinity, where its limit is 0, 1 or -1.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: {x: 0, y: 0}
  why: The slope at the origin is 0 / 0, where autograd's rule for convex functions gives 0.
