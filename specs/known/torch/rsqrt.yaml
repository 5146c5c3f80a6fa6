- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: {abs(x.imag): .inf}
  why: It divides 1 by inf + inf * j, which gives NaN where the result is 0.
