- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: bfloat16
  dispatch: AVX512
  where:
    - {abs(x): .inf, abs(result): .inf}
    - {abs(y): .inf, abs(result): .inf}
  why: >-
    Where oneDNN emulates bfloat16 and the inner length is odd, an infinity in its last place gives
    NaN.
