- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32]
  where: {abs(x): [88.7, 89.5]}
  why: The vector kernel overflows with exp(|x|), which is twice the result.
  link: https://github.com/pytorch/pytorch/issues/48641

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: float64
  where: {abs(x): [709.7, 710.5]}
  why: The vector kernel overflows with exp(|x|), which is twice the result.
  link: https://github.com/pytorch/pytorch/issues/48641
