- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32]
  where: {x: [4e36, 4.1e36]}
  why: The vector kernel overflows in x log(x), just before the result does.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: float64
  where: {x: [2.55e305, 2.56e305]}
  why: The vector kernel overflows in x log(x), just before the result does.
