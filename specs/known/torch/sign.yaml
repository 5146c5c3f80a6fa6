- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [zero for a number, wrong value]
  dtypes: complex64
  where: {abs(x): [3.4e38, .inf]}
  why: It divides by the modulus, which overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, overflow, nan for a number]
  dtypes: complex64
  max_ulp: .inf
  where: {abs(x): [5e-324, 1.2e-38]}
  why: It divides by a subnormal modulus, which has few digits and whose reciprocal overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [zero for a number, wrong value]
  dtypes: complex128
  where: {abs(x): [1.79e308, .inf]}
  why: It divides by the modulus, which overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, overflow, nan for a number]
  dtypes: complex128
  max_ulp: .inf
  where: {abs(x): [5e-324, 2.3e-308]}
  why: It divides by a subnormal modulus, which has few digits and whose reciprocal overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: number for nan
  dtypes: float
  where: {x: .nan, got: 0}
  why: NaN gives 0.
  link: https://github.com/pytorch/pytorch/issues/41245
