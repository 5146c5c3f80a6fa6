- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: float16
  max_ulp: 3
  where: {abs(x / y): [256, .inf]}
  why: The vector kernel rounds each step to 16 bits, and misses a quotient that the dtype holds.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: bfloat16
  max_ulp: 3
  where: {abs(x / y): [32, .inf]}
  why: The vector kernel rounds each step to 16 bits, and misses a quotient that the dtype holds.
