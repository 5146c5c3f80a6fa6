- backends: numpy
  versions: ">=2.4"
  check: distribution
  symptom: poor fit
  dtypes: float64
  where: {rate: [1e14, .inf]}
  why: The rejection test subtracts terms near rate * log(rate), whose rounding errors exceed its result.
