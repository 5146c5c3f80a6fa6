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
