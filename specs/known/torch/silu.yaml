- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {x: -.inf}
  why: -inf times a gate of 0 is NaN, where the limit is 0.
  link: https://github.com/pytorch/pytorch/pull/195197

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: [bfloat16, float32]
  where: {x: [-109, -88.7]}
  why: exp(-x) overflows in x / (1 + exp(-x)) while the result still fits.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: float64
  where: {x: [-752, -709.7]}
  why: exp(-x) overflows in x / (1 + exp(-x)) while the result still fits.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: {abs(x): .inf}
  why: The slope multiplies an infinite x by 0, where its limit is 0 or 1.
