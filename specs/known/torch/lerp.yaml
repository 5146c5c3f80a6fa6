- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: complex64
  max_ulp: 1e8
  where: {abs(weight): [0, 0.5], abs(y / x): [0.5, .inf]}
  why: The vector kernel starts from y for some small weights, and so loses the digits of x.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [bfloat16, float32, complex64]
  where:
    - {abs(x): [1e38, .inf]}
    - {abs(y): [1e38, .inf]}
  why: The difference y - x, or the step along it, overflows although the result fits.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [float64, complex128]
  where:
    - {abs(x): [5e307, .inf]}
    - {abs(y): [5e307, .inf]}
  why: The difference y - x, or the step along it, overflows although the result fits.
