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

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: [float32, float64]
  max_ulp: 1e16
  where: {abs(got - result): 1}
  why: It is floor(x / y) with a rounded quotient, unlike in eager mode.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: float
  where: {result: -1, abs(x / y): [0, 1e-38]}
  why: It is floor(x / y) with a rounded quotient, unlike in eager mode.
