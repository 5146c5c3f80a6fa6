- backends: torch-cpu
  versions: ">=2.11"
  check: [value, relation]
  symptom: [nan for a number, overflow, broken relation]
  dtypes: float32
  variants: even
  where: {abs(x): [1e38, 3.41e38]}
  why: The range of the values overflows, although every edge fits.

- backends: torch-cpu
  versions: ">=2.11"
  check: [value, relation]
  symptom: [nan for a number, overflow, broken relation]
  dtypes: float64
  variants: even
  where: {abs(x): [5e307, 1.7976931348623157e308]}
  why: The range of the values overflows, although every edge fits.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float16
  max_ulp: 2000
  where: {size(x): [2049, .inf]}
  why: Counts are added up in the 16-bit dtype, and stall at 2048 or 256.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: bfloat16
  max_ulp: 2000
  where: {size(x): [257, .inf]}
  why: Counts are added up in the 16-bit dtype, and stall at 2048 or 256.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: half
  variants: unit
  max_ulp: 2000
  where: {bins: [49, .inf], abs(got - result): 1}
  why: >-
    `histc` finds the bin in 16-bit arithmetic, so a value on an edge can land in the wrong one.
