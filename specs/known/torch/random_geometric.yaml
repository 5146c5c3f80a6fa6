- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: half
  forms: distribution
  why: >-
    It takes the logarithm of a 16-bit uniform draw, which is the least normal number once in 4,096
    draws in float16 and once in 512 in bfloat16.
