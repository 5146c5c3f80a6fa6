- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float16
  max_ulp: .inf
  where: {abs(got - result): [0, 0.006], result: [0, 0.15]}
  why: >-
    Near certainty the entropy is a difference of larger terms, and probabilities are clamped by
    eps, so only its absolute error is small.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: bfloat16
  max_ulp: .inf
  where: {abs(got - result): [0, 0.03], result: [0, 0.3]}
  why: >-
    Near certainty the entropy is a difference of larger terms, and probabilities are clamped by
    eps, so only its absolute error is small.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float32
  max_ulp: .inf
  where: {abs(got - result): [0, 2e-6], result: [0, 0.3]}
  why: >-
    Near certainty the entropy is a difference of larger terms, and probabilities are clamped by
    eps, so only its absolute error is small.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: .inf
  where: {abs(got - result): [0, 6e-15], result: [0, 0.3]}
  why: >-
    Near certainty the entropy is a difference of larger terms, and probabilities are clamped by
    eps, so only its absolute error is small.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: float
  variants: logits
  where: {abs(z): .inf}
  why: An infinite logit is multiplied by a probability of 0, where the entropy is 0.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [wrong value, zero for a number, inaccurate]
  dtypes: float64
  variants: main
  max_ulp: .inf
  where: {p: [5e-324, 2.3e-16]}
  why: Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  variants: logits
  max_ulp: .inf
  where: {z: [15, 746], abs(got - result): [0, 1e-14]}
  why: The slope has a factor 1 - sigmoid(z), which cancels.
