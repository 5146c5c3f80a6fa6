- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: int64
  where:
    - {abs(start): [9007199254740992, .inf]}
    - {abs(stop): [9007199254740992, .inf]}
  why: Integer points are worked out in float64, so even the ends are wrong beyond 2^53.

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: inexact
  where: {start: .inf, stop: .inf}
  why: Between equal infinite ends the step is inf - inf, so the points are NaN.

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float16
  where: {start: [-.inf, -32752], stop: [32752, .inf]}
  why: stop - start overflows in the dtype, which spoils every point and both ends.

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [bfloat16, float32, complex64]
  where: {start: [-.inf, -1.69e+38], stop: [1.69e+38, .inf]}
  why: stop - start overflows in the dtype, which spoils every point and both ends.

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [float64, complex128]
  where: {start: [-.inf, -8.98e+307], stop: [8.98e+307, .inf]}
  why: stop - start overflows in the dtype, which spoils every point and both ends.
