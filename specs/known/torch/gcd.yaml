- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: signed
  inputs: integer limit
  where: {got: [-.inf, -1]}
  why: The most negative integer has no absolute value, and the divisor comes out negative.
