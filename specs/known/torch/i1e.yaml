- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: .inf
  where: {abs(x): [1000, .inf], abs(got - result): [0, 1e-16]}
  why: The slope is a difference of i0e and i1e, which cancels for large x.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  order: 2
  max_ulp: .inf
  where: {abs(x): [5e-324, 0.001]}
  why: The slope has a term i1(x) / x, whose own derivative cancels near 0.
