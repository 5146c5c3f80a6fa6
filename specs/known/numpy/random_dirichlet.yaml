- backends: numpy
  versions: ">=2.4"
  check: distribution
  symptom: poor fit
  dtypes: float64
  where: [{alpha: [1e-6, 0.0005]}, {alpha: [0.01, 0.1]}]
  why: >-
    When every concentration is below 0.1, later shares are what the earlier ones leave of 1, so
    those below 1e-16 come out as exactly 0.
  link: https://github.com/numpy/numpy/issues/24475
