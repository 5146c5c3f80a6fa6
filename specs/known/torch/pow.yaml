- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [zero for a number, nan for a number]
  dtypes: complex64
  scalars: y
  where: {y: -2, abs(result): [0, 5.9e-39]}
  why: The power -2 is the reciprocal of a square, which overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [zero for a number, nan for a number]
  dtypes: complex128
  scalars: y
  where: {y: -2, abs(result): [0, 1.2e-308]}
  why: The power -2 is the reciprocal of a square, which overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [sign of zero, wrong value, nan for a number]
  dtypes: float
  scalars: y
  where:
    - {x: 0, abs(y): 0.5}
    - {x: -.inf, abs(y): 0.5}
  why: A Python exponent of 0.5 or -0.5 takes a square root, which differs at -0.0 and -inf.
  link: https://github.com/pytorch/pytorch/issues/127163

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: [bfloat16, float32]
  scalars: y
  where: {y: -2, abs(x): [1.8e19, 4e22]}
  why: The power -2 is the reciprocal of a square, which overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: float64
  scalars: y
  where: {y: -2, abs(x): [1.3e154, 7e161]}
  why: The power -2 is the reciprocal of a square, which overflows.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: {x: 0, y: 0}
  why: Zero to the power of zero is NaN, where real dtypes and a Python exponent give 1.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  order: 1
  where:
    - {abs(y): .inf, result: 0}
    - {abs(x): .inf, result: 0}
  why: The slope multiplies infinity by 0 where the power is flat at 0.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  order: 2
  where: {x: 0, y: 0}
  why: The slope of x ** 0 at 0 is masked, and the derivative of the masked branch is NaN.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: overflow
  dtypes: float16
  where: {abs(x): [5e-324, 6.2e-5], abs(y): [0, 1]}
  why: The factor x ** (y - 1) overflows although the slope fits.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: overflow
  dtypes: [bfloat16, float32]
  where: {abs(x): [5e-324, 1.2e-38], abs(y): [0, 1]}
  why: The factor x ** (y - 1) overflows although the slope fits.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: overflow
  dtypes: float64
  where: {abs(x): [5e-324, 2.3e-308], abs(y): [0, 1]}
  why: The factor x ** (y - 1) overflows although the slope fits.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex64
  scalars: y
  where: {y: 3, abs(x): [1.8e19, .inf]}
  why: The power 3 is a chain of products, in which infinite parts cancel to NaN.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex128
  scalars: y
  where: {y: 3, abs(x): [1.3e154, .inf]}
  why: The power 3 is a chain of products, in which infinite parts cancel to NaN.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: complex64
  scalars: y
  where: {y: -1, abs(x): [1.7e38, .inf]}
  why: The power -1 is a reciprocal, whose denominator overflows for the largest inputs.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: complex128
  scalars: y
  where: {y: -1, abs(x): [8.9e307, .inf]}
  why: The power -1 is a reciprocal, whose denominator overflows for the largest inputs.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  order: 2
  where: {x: 0, y: [5e-324, .inf], result: 0}
  why: The slope of 0 ** y by y is masked to 0, and the derivative of the masked log(0) is NaN.

- backends: torch-script
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: {x: 0, y: [5e-324, .inf]}
  why: TorchScript's own derivative by y multiplies 0 by log(0), which eager masks.
  link: https://github.com/pytorch/pytorch/issues/80939
