- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, relation]
  symptom: [wrong value, broken relation, zero for a number, inaccurate, nan for a number, number for nan]
  dtypes: real
  layouts: expanded
  max_ulp: .inf
  where: {size(x): [2, .inf]}
  why: >-
    Along a dimension of stride 0 it reads consecutive memory, and returns values from outside the
    tensor.
