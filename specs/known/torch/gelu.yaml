- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: [bfloat16, float32]
  max_ulp: 1e16
  where: {x: [-14.5, -1], abs(got - result): [0, 1e-6]}
  why: 1 + erf, or 1 + tanh, cancels in the left tail, which loses its digits and then becomes 0.
  link: https://github.com/pytorch/pytorch/issues/187806

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: 1e16
  where: {x: [-38.7, -1], abs(got - result): [0, 2e-15]}
  why: 1 + erf, or 1 + tanh, cancels in the left tail, which loses its digits and then becomes 0.
  link: https://github.com/pytorch/pytorch/issues/187806

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float
  where:
    - {x: -.inf}
    - {x: .inf}
  why: >-
    An infinite argument gives NaN: -inf times a gate of 0, and +inf in some of oneDNN's
    kernels.
  link: https://github.com/pytorch/pytorch/issues/185770

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {x: [-38.7, -4], abs(got - result): [0, 2e-14]}
  why: 1 + erf, or 1 + tanh, cancels in the left tail.
  link: https://github.com/pytorch/pytorch/issues/187806

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: {abs(x): .inf}
  why: The slope multiplies an infinite x by 0, where its limit is 0 or 1.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: [bfloat16, float32]
  variants: tanh
  where: {abs(x): [1e19, .inf]}
  why: x * x overflows and is multiplied by 0, where the slope is 0 or 1.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  variants: tanh
  where: {abs(x): [1e154, .inf]}
  why: x * x overflows and is multiplied by 0, where the slope is 0 or 1.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32]
  variants: main
  where: {x: [1.7e38, 3.41e38]}
  why: With AVX-512, the vector kernel doubles x before it halves it.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: bfloat16
  variants: main
  where: {abs(x): [5e-324, 2.4e-38]}
  why: With AVX-512, the vector kernel flushes a subnormal bfloat16 result.
