- backends: torch-cpu
  versions: ">=2.11"
  check: [value, mutation]
  symptom: [wrong value, zero for a number, writes outside]
  dtypes: float
  forms: out
  layouts: strided
  where: {n: [2, .inf]}
  why: The negative frequencies are written as if `out` were contiguous.
  link: https://github.com/pytorch/pytorch/pull/192609
