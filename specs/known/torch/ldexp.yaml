- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: casting
  symptom: refuses cast
  dtypes: float
  variants: main
  message: INTERNAL ASSERT FAILED
  why: With integer exponents, an `out` of another dtype fails an internal assertion.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [zero for a number, wrong value, inaccurate]
  dtypes: float64
  variants: main
  max_ulp: .inf
  where:
    - {y: [-.inf, -1]}
    - {y: [31, .inf]}
  why: The slope takes 2 ** y in integers, which is 0 for a negative y and wraps for a large one.
  link: https://github.com/pytorch/pytorch/issues/187460

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  symptom: [wrong value, inaccurate, zero for a number, overflow, nan for a number]
  dtypes: float16
  variants: real-exponent
  max_ulp: .inf
  where:
    - {y: [-.inf, -14]}
    - {y: [16, .inf]}
  why: A float exponent is raised to 2 ** y first, which overflows or underflows on its own.
  link: https://github.com/pytorch/pytorch/issues/133265

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  symptom: [wrong value, inaccurate, zero for a number, overflow, nan for a number]
  dtypes: [bfloat16, float32]
  variants: real-exponent
  max_ulp: .inf
  where:
    - {y: [-.inf, -126]}
    - {y: [128, .inf]}
  why: A float exponent is raised to 2 ** y first, which overflows or underflows on its own.
  link: https://github.com/pytorch/pytorch/issues/133265

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  symptom: [wrong value, inaccurate, zero for a number, overflow, nan for a number]
  dtypes: float64
  variants: real-exponent
  max_ulp: .inf
  where:
    - {y: [-.inf, -1022]}
    - {y: [1024, .inf]}
  why: A float exponent is raised to 2 ** y first, which overflows or underflows on its own.
  link: https://github.com/pytorch/pytorch/issues/133265

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: float
  variants: real-exponent
  inputs: mixed dtypes
  max_ulp: 1e14
  why: 2 ** y is rounded to the dtype of y, although the result has a wider one.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [lost infinity, wrong value, zero for a number, overflow]
  dtypes: float
  variants: long-exponent
  where: {abs(y): [2147483648, .inf]}
  why: An int64 exponent is cut to its low 32 bits.

- backends: torch-compile
  versions: ">=2.11"
  check: dtype
  symptom: wrong dtype
  dtypes: half
  variants: real-exponent
  inputs: mixed dtypes
  why: The result has the dtype of x, where promotion and eager give that of a wider exponent.
  link: https://github.com/pytorch/pytorch/issues/197091

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: lost infinity
  dtypes: float
  where: {y: [2000000000, 2147483648]}
  why: An exponent near 2^31 gives 0, where the result overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.14"
  check: gradient
  symptom: overflow
  dtypes: float64
  variants: main
  where: {y: [128, 1023]}
  why: The slope takes 2 ** y in float32.
