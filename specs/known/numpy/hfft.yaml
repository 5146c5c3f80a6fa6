- backends: numpy
  versions: ">=2.0"
  check: [value, mutation, error]
  symptom: [wrong value, zero for a number, returns copy, does not raise]
  dtypes: inexact
  forms: out
  where: {ndim(x): [1, .inf]}
  why: np.fft.hfft ignores `out`, and leaves it as it was.
  link: https://github.com/numpy/numpy/pull/30910

- backends: numpy
  versions: "scipy>=1.15"
  check: error
  symptom: does not raise
  dtypes: all
  forms: scipy
  where: {n: 0}
  why: scipy.fft takes a length of 0 for 1, where its other transforms raise.
