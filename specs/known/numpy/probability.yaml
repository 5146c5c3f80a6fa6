- id: numpy-bernoulli-entropy-empty
  why: An empty array of parameters fails inside `np.vectorize`.
  severity: serious
  op: bernoulli_entropy
  backends: numpy
  versions: scipy>=1.17
  check: error
  symptom: raises
  dtypes: float64
  inputs: empty
  message: size 0 inputs
