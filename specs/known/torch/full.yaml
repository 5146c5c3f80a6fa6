- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: half
  inputs: any
  max_ulp: 0.501
  why: The value is rounded to float32 first, so one just beside a tie goes the wrong way.
