- id: numpy-dirichlet-small-shares
  why: >-
    When every concentration is below 0.1, later shares are what the earlier ones leave of 1, so
    those below 1e-16 come out as exactly 0.
  link: https://github.com/numpy/numpy/issues/24475
  severity: moderate
  op: random_dirichlet
  backends: numpy
  versions: ">=2.4"
  check: distribution
  symptom: poor fit
  dtypes: float64
  where: min(alpha) >= 1e-6 and max(alpha) < 0.1
  returns: share <= 0.2

- id: numpy-poisson-huge-rate
  why: >-
    The rejection test subtracts terms near rate * log(rate), whose rounding errors exceed its
    result.
  severity: moderate
  op: random_poisson
  backends: numpy
  versions: ">=2.4"
  check: distribution
  symptom: poor fit
  dtypes: float64
  where: rate >= 1e14
  returns: share <= 0.06
