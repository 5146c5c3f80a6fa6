- backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, lost infinity, overflow, zero for a number]
  dtypes: half
  max_ulp: 1
  where:
    - {abs(x - y): [5e-324, .inf]}
  why: It steps in float32 and rounds back, and so returns x.
