- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, zero for a number]
  dtypes: [int32, int64, float64, complex128]
  where:
    - {dtype: float16}
    - {dtype: bfloat16}
  max_ulp: 0.501
  why: The value is rounded to float32 first, so one just beside a tie goes the wrong way.

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: [float64, complex128]
  where:
    - {dtype: float16, abs(result): [65519.99, 65520]}
    - {dtype: bfloat16, abs(result): [3.39617e+38, 3.39618e+38]}
  why: Just below 65520, rounding to float32 first gives the tie that goes to infinity.
