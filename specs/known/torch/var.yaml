- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: shape
  symptom: wrong shape
  dtypes: all
  where: {size(axis): 0}
  why: An empty tuple of dimensions reduces all of them, and not none.
  link: https://github.com/pytorch/pytorch/issues/29137

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number, wrong value]
  dtypes: [float64, complex128]
  where:
    - {abs(x.real): [1e153, 1.7976931348623157e308]}
    - {abs(x.imag): [1e153, 1.7976931348623157e308]}
  why: A deviation or its square overflows, which can even give a variance of -inf.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [bfloat16, float32]
  where: {abs(x): [1e18, 3.41e38]}
  why: It accumulates in float32, where the squared deviations overflow.
