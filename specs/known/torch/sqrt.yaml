- backends: [torch-cpu, torch-script]
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: [float32, float64]
  max_ulp: 1
  where: {x: [0, .inf]}
  why: >-
    MKL's square root is at times the farther neighbour; IEEE 754 and the Array API require the
    nearer.
  link: https://github.com/pytorch/pytorch/issues/31250
