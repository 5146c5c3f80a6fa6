- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {abs(x): [1.3e154, .inf], got: 0}
  why: x * x overflows, so the slope is 0 where it is about 1 / |x|.
