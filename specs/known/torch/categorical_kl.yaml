- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: float16
  variants: main
  max_ulp: .inf
  where:
    - {p: [5e-324, 0.002]}
    - {q: [5e-324, 0.002]}
  why: Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: bfloat16
  variants: main
  max_ulp: .inf
  where:
    - {p: [5e-324, 0.016]}
    - {q: [5e-324, 0.016]}
  why: Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: float32
  variants: main
  max_ulp: .inf
  where:
    - {p: [5e-324, 2.4e-7]}
    - {q: [5e-324, 2.4e-7]}
  why: Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: float64
  variants: main
  max_ulp: .inf
  where:
    - {p: [5e-324, 4.5e-16]}
    - {q: [5e-324, 4.5e-16]}
  why: Probabilities are clamped to [eps, 1 - eps] before their logarithm is taken.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: half
  variants: logits
  max_ulp: .inf
  where:
    - {abs(z): [4, 3.41e38]}
    - {abs(w): [4, 3.41e38]}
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
  where:
    - {abs(z): [100, 1.7976931348623157e308]}
    - {abs(w): [100, 1.7976931348623157e308]}
  why: >-
    Logits are normalised by subtracting their logsumexp, which is rounded at the size of the
    largest, so a common offset swamps the result.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, lost infinity, zero for a number]
  dtypes: float16
  variants: logits
  where:
    - {abs(z): [14, 1.7976931348623157e308]}
    - {abs(w): [14, 1.7976931348623157e308]}
  why: A probability that underflows is taken for an exact 0, although its logit is finite.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, lost infinity, zero for a number]
  dtypes: [bfloat16, float32]
  variants: logits
  where:
    - {abs(z): [85, 1.7976931348623157e308]}
    - {abs(w): [85, 1.7976931348623157e308]}
  why: A probability that underflows is taken for an exact 0, although its logit is finite.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, lost infinity, zero for a number]
  dtypes: float64
  variants: logits
  where:
    - {abs(z): [700, 1.7976931348623157e308]}
    - {abs(w): [700, 1.7976931348623157e308]}
  why: A probability that underflows is taken for an exact 0, although its logit is finite.
