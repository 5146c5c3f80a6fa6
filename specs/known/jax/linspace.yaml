- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: inexact
  where: {start: .inf, stop: .inf}
  why: Between equal infinite ends the points are NaN.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: [int64, uint64]
  where:
    - {abs(start): [9007199254740992, .inf]}
    - {abs(stop): [9007199254740992, .inf]}
  why: Integer points are worked out in float64, so even the ends are wrong beyond 2^53.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: int
  where: {abs(got - result): 1}
  why: A whole point is computed as a weighted mean, falls just short, and is rounded down.
