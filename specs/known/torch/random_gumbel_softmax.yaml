- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: nan for a number
  dtypes: float16
  where: {tau: [0, 0.0003]}
  why: The noisy logits overflow when they are divided by tau, and softmax makes NaN of infinity.

- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: nan for a number
  dtypes: float16
  message: x != x in \d\d? of
  why: The noise is infinite when float16 `exponential_` gives 0, once in 33 million draws.
