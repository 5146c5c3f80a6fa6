- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  max_ulp: 1e16
  where: {abs(x): [1.3e154, .inf], got: 0}
  why: x * x overflows, so the slope is 0 where it is about 1 / |x|.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32]
  where: {x: [1.8e19, 3.41e38]}
  why: The vector kernel squares x, which overflows.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: float64
  where: {x: [1.3e154, 1.7976931348623157e308]}
  why: The vector kernel squares x, which overflows.
