- backends: torch-cpu
  versions: ">=2.11"
  check: error
  symptom: does not raise
  dtypes: float
  variants: without replacement
  where: {count: 5}
  why: Asked for more classes than have a weight, it returns classes of weight zero.
  link: https://github.com/pytorch/pytorch/issues/50034

- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: [bfloat16, float32, float64]
  variants: without replacement
  where: {weights: [1e36, .inf]}
  why: It ranks weights divided by exponential draws; those overflow, and the first infinity wins.

- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: float16
  variants: without replacement
  where: {weights: [1000, .inf]}
  why: It ranks weights divided by exponential draws; those overflow, and the first infinity wins.

- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: outside support
  dtypes: float16
  variants: without replacement
  message: x == \d+ in \d of
  why: When float16 `exponential_` gives 0, once in 33 million draws, a weight of zero wins as 0 / 0.
