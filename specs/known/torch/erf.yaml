- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: half
  max_ulp: 300
  where: {abs(x): [0, 0.0002], abs(got - result): [0, 4e-7]}
  why: >-
    The vector kernel for 16-bit floats has a small absolute error, which is all of a small result.

- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float32
  max_ulp: 100000000
  where: {abs(x): [0, 1], abs(got - result): [0, 6e-7]}
  why: The vector kernel has a small absolute error, which is all of a small result.
