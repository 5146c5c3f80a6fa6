- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: [int32, int64]
  where: {low: 0, high: [1e7, 268435455]}
  why: Below a range of 2^28 it takes the remainder of 32 bits, which favours low values by up to 6%.

- backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: int64
  where: {high: [1e18, 9.3e18]}
  message: ^[^%]*$
  why: It takes the remainder of 64 bits, which makes the low values of a wide range up to twice as likely.
