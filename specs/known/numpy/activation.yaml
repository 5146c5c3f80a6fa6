- id: numpy-log-softmax-rounded-sum
  why: It takes the logarithm of a sum that is rounded near 1, and so loses a small result.
  severity: slight
  op: log_softmax
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: [float32, float64]
  variants: dominated
  where: abs(result) <= 0.1
  # Adding a term to 1 errs by eps / 2 at most, and by no more than the term.
  returns: abs(got - result) <= minimum(minimum(size(x), 16) * eps, 1.01 * abs(result))
