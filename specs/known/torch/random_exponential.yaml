- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: outside support
  dtypes: float16
  forms: function
  message: x <= 0
  why: A draw below 2^-25 is rounded to 0, once in 33 million at rate 1 and more often at higher rates.

- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: outside support
  dtypes: [bfloat16, float32]
  forms: function
  where: {rate: [1e33, .inf]}
  message: x <= 0
  why: A draw that underflows becomes 0, which the documentation rules out.
