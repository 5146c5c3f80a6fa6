- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float16
  max_ulp: 1e16
  where: {x: [-5.5, -1.5], abs(got - result): [0, 0.0005]}
  why: It is (1 + erf(x / sqrt(2))) / 2, which cancels in the left tail and then becomes 0.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: bfloat16
  max_ulp: 1e16
  where: {x: [-14.2, -1.5], abs(got - result): [0, 0.004]}
  why: It is (1 + erf(x / sqrt(2))) / 2, which cancels in the left tail and then becomes 0.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float32
  max_ulp: 1e16
  where: {x: [-14.2, -1.5], abs(got - result): [0, 6e-8]}
  why: It is (1 + erf(x / sqrt(2))) / 2, which cancels in the left tail and then becomes 0.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: 1e16
  where: {x: [-38.5, -1.5], abs(got - result): [0, 1.2e-16]}
  why: It is (1 + erf(x / sqrt(2))) / 2, which cancels in the left tail and then becomes 0.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: [bfloat16, float32]
  max_ulp: 1e16
  where: {x: [-14.2, -1], abs(got - result): [0, 3e-7]}
  why: It is (1 + erf) / 2, with an erf that has only a small absolute error.
