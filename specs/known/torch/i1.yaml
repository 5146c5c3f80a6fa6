- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {abs(x): .inf}
  why: exp(|x|) times a scaled value of 0 is NaN, where the result is infinite.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32]
  where: {abs(x): [88.7, 92]}
  why: It forms exp(|x|), which overflows before the result does.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: float64
  where: {abs(x): [709.7, 714]}
  why: It forms exp(|x|), which overflows before the result does.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [overflow, nan for a number]
  dtypes: float64
  where: {abs(x): [709.7, 714]}
  why: The slope is made of i0 and i1, which overflow early.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  order: 2
  max_ulp: .inf
  where: {abs(x): [5e-324, 0.001]}
  why: The slope has a term i1(x) / x, whose own derivative cancels near 0.
