- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [lost infinity, nan for a number]
  dtypes: float
  where: {n: 1, x: [-.inf, -1], result: .inf}
  why: trigamma divides by sin(pi x) squared, which misses the poles at negative whole numbers.
  link: https://github.com/pytorch/pytorch/issues/106692

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: [float32, float64]
  max_ulp: .inf
  where: {n: 1, x: [-301, -0.4]}
  why: trigamma takes sin(pi x) without reducing x, and so loses digits left of 0.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 10000000
  where: {n: 1, abs(x): [0, 40]}
  why: The series of trigamma is cut off at float32 accuracy.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float64
  max_ulp: 1e16
  where: {n: 0, x: [-301, -0.99], abs(result): [100, .inf]}
  why: >-
    The reflection formula takes tan(pi x) of a fraction near 1, whose rounding is large beside a
    pole.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {n: [2, .inf], x: .inf}
  why: The tail of the zeta series is infinity times 0, where the limit is 0.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float16
  max_ulp: .inf
  where: {n: [2, .inf], x: [2, .inf], abs(result): [0, 30]}
  why: It is n! times a zeta value, which underflows on its own.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: [bfloat16, float32]
  max_ulp: .inf
  where: {n: [2, .inf], x: [2000, .inf], abs(result): [0, 1e-24]}
  why: It is n! times a zeta value, which underflows on its own.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: .inf
  where: {n: [2, .inf], x: [1e27, .inf], abs(result): [0, 1e-200]}
  why: It is n! times a zeta value, which underflows on its own.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: .inf
  where: {x: [1e25, .inf], abs(result): [0, 1e-200]}
  why: The slope is the next polygamma, which underflows early.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 200
  where: {n: [2, .inf], x: [9.007e15, 1.9e16]}
  why: The zeta series steps x by 1, which no longer changes it beyond 2^53.
