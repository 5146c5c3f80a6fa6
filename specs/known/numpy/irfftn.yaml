- backends: numpy
  versions: ">=2.0"
  check: [value, mutation, error]
  symptom: [wrong value, zero for a number, returns copy, does not raise]
  dtypes: inexact
  forms: last-two-out
  where: {ndim(x): [1, .inf]}
  why: np.fft.irfft2 ignores `out`, and leaves it as it was.
  link: https://github.com/numpy/numpy/pull/30910
