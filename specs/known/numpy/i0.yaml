- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: float
  where: {abs(x): .inf}
  why: exp(|x|) times a scaled value of 0 is NaN, where the result is infinite.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: overflow
  dtypes: float64
  where: {abs(x): [709.7, 714]}
  why: It forms exp(|x|), which overflows before the result does.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: overflow
  dtypes: float16
  variants: numpy_own
  where: {abs(x): [11, 13.4]}
  why: It forms exp(|x|), which overflows before the result does.
  link: https://github.com/numpy/numpy/issues/32209

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: overflow
  dtypes: float32
  variants: numpy_own
  where: {abs(x): [88.7, 92]}
  why: It forms exp(|x|), which overflows before the result does.
  link: https://github.com/numpy/numpy/issues/32209
