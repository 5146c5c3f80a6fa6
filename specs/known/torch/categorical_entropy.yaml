- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: float16
  variants: main
  max_ulp: .inf
  where: {abs(got - result): [0, 0.0011], result: [0, 0.03]}
  why: >-
    Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken. A certain outcome
    then has entropy eps.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: bfloat16
  variants: main
  max_ulp: .inf
  where: {abs(got - result): [0, 0.009], result: [0, 0.2]}
  why: >-
    Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken. A certain outcome
    then has entropy eps.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: float32
  variants: main
  max_ulp: .inf
  where: {abs(got - result): [0, 1.3e-7], result: [0, 1e-5]}
  why: >-
    Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken. A certain outcome
    then has entropy eps.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: float64
  variants: main
  max_ulp: .inf
  where: {abs(got - result): [0, 2.3e-16], result: [0, 1e-13]}
  why: >-
    Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken. A certain outcome
    then has entropy eps.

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
