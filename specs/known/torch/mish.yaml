- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {x: -.inf}
  why: -inf times a gate of 0 is NaN, where the limit is 0.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: {abs(x): .inf}
  why: The slope multiplies an infinite x by 0, where its limit is 0 or 1.

- backends: torch-cpu
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  order: 2
  where: {x: [709, .inf]}
  why: exp(x) overflows in the second derivative, which is 0.
