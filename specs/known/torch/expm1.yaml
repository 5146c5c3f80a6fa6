- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  where:
    - {x.real: [88.7, .inf], x.imag: 0, got.real: .inf}
    - {x.real: .nan, x.imag: 0}
    - {abs(x.real): .inf, abs(x.imag): .inf}
    - {abs(x.real): .inf, x.imag: .nan}
  why: The formula has no special cases, so an infinite exp(a) times sin(0) is NaN, unlike in exp.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: complex64
  where: {x.real: [88.7, 193]}
  why: exp(a) overflows before it is multiplied by the sine or cosine that brings it into range.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: complex128
  where: {x.real: [709.7, 1455]}
  why: exp(a) overflows before it is multiplied by the sine or cosine that brings it into range.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {x: [-746, -15], abs(got - result): [0, 2.3e-16]}
  why: The slope is taken as the result plus 1, which cancels.
  link: https://github.com/pytorch/pytorch/issues/192406

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: [bfloat16, float32]
  max_ulp: 1e16
  where: {x: [-0.25, 0.25], abs(got - result): [0, 2e-7]}
  why: The vector kernel is exp(x) - 1, which is what expm1 exists to avoid.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: 1e16
  where: {x: [-0.25, 0.25], abs(got - result): [0, 4e-16]}
  why: The vector kernel is exp(x) - 1, which is what expm1 exists to avoid.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: sign of zero
  dtypes: float
  where: {x: 0}
  why: The vector kernel gives +0.0 for -0.0.
