- backends: torch-cpu
  versions: ">=2.11"
  check: gradient
  symptom: [nan for a number, inaccurate]
  dtypes: float64
  order: 2
  max_ulp: 1e16
  where: {abs(x - y): [511, .inf]}
  why: 2 ** (y - x), or its square, overflows in the second derivative.
  link: https://github.com/pytorch/pytorch/pull/196787
