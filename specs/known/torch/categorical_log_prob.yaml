- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, lost infinity]
  dtypes: float16
  variants: main
  max_ulp: .inf
  where:
    - {result: [-.inf, -6.9]}
    - {result: [-0.001, 0]}
  why: Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken.
  link: https://github.com/pytorch/pytorch/issues/186825

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, lost infinity]
  dtypes: bfloat16
  variants: main
  max_ulp: .inf
  where:
    - {result: [-.inf, -4.8]}
    - {result: [-0.008, 0]}
  why: Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken.
  link: https://github.com/pytorch/pytorch/issues/186825

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, lost infinity]
  dtypes: float32
  variants: main
  max_ulp: .inf
  where:
    - {result: [-.inf, -15.9]}
    - {result: [-1.2e-7, 0]}
  why: Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken.
  link: https://github.com/pytorch/pytorch/issues/186825

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, lost infinity]
  dtypes: float64
  variants: main
  max_ulp: .inf
  where:
    - {result: [-.inf, -36]}
    - {result: [-2.3e-16, 0]}
  why: Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken.
  link: https://github.com/pytorch/pytorch/issues/186825

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: half
  variants: logits
  max_ulp: .inf
  where: {abs(z): [4, 3.41e38]}
  why: >-
    Logits are normalised by subtracting their logsumexp, which is rounded at the size of the
    largest, so a common offset swamps the result.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: [float32, float64]
  variants: logits
  max_ulp: .inf
  where: {abs(z): [100, 1.7976931348623157e308]}
  why: >-
    Logits are normalised by subtracting their logsumexp, which is rounded at the size of the
    largest, so a common offset swamps the result.
