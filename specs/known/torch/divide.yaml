- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [zero for a number, overflow, nan for a number]
  dtypes: complex64
  where:
    - {abs(x): [1.7e38, .inf]}
    - {abs(y): [1.7e38, .inf]}
  why: The sums in Smith's formula overflow although the quotient fits.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number, overflow, nan for a number]
  dtypes: complex64
  max_ulp: .inf
  where:
    - {abs(x): [1e-46, 1.2e-38]}
    - {abs(y): [1e-46, 1.2e-38]}
  why: Subnormal operands are not scaled, so a product loses its digits or a reciprocal overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [zero for a number, overflow, nan for a number]
  dtypes: complex128
  where:
    - {abs(x): [8.9e307, .inf]}
    - {abs(y): [8.9e307, .inf]}
  why: The sums in Smith's formula overflow although the quotient fits.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number, overflow, nan for a number]
  dtypes: complex128
  max_ulp: .inf
  where:
    - {abs(x): [5e-324, 2.3e-308]}
    - {abs(y): [5e-324, 2.3e-308]}
  why: Subnormal operands are not scaled, so a product loses its digits or a reciprocal overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: real
  forms: operator
  scalars: x
  max_ulp: 5
  where: {abs(y): [0, .inf]}
  why: A Python number over a tensor is that number times a reciprocal, which rounds twice.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float16
  forms: operator
  scalars: x
  where: {abs(y): [5e-324, 1.6e-5]}
  why: A Python number over a tensor is that number times a reciprocal, which overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [bfloat16, float32]
  forms: operator
  scalars: x
  where: {abs(y): [5e-324, 3e-39]}
  why: A Python number over a tensor is that number times a reciprocal, which overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  symptom: [overflow, nan for a number]
  dtypes: float64
  forms: operator
  scalars: x
  where: {abs(y): [5e-324, 5.6e-309]}
  why: A Python number over a tensor is that number times a reciprocal, which overflows.

- backends: torch-script
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: bool
  scalars: x
  message: INTERNAL ASSERT FAILED
  why: A bool constant to the left of a tensor fails an internal assertion.

- backends: torch-script
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: {x: 0, abs(y): [5e-324, 1.6e-162]}
  why: TorchScript's own derivative divides by y * y, which underflows.
