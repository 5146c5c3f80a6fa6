- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: sign of zero
  dtypes: complex
  where:
    - {x.real: 0}
    - {x.imag: 0}
  why: The vector kernel subtracts from zero, which leaves a part of +0.0 positive.
