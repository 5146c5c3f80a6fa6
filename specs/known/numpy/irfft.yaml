- backends: numpy
  versions: "scipy>=1.15"
  check: error
  symptom: does not raise
  dtypes: all
  forms: scipy
  where: {n: 0}
  why: scipy.fft takes a length of 0 for 1, where its other transforms raise.
