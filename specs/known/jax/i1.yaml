- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {abs(x): .inf}
  why: exp(|x|) times a scaled value of 0 is NaN, where the result is infinite.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float16
  where: {abs(x): [11, 13.4]}
  why: It forms exp(|x|), which overflows before the result does.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32]
  where: {abs(x): [88.7, 92]}
  why: It forms exp(|x|), which overflows before the result does.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float64
  where: {abs(x): [709.7, 714]}
  why: It forms exp(|x|), which overflows before the result does.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: {abs(x): [709.7, 714]}
  why: The slope has a factor exp(|x|), which overflows early.
