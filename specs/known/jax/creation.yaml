- id: jax-arange-length-in-float64
  why: The length of an integer range is worked out in float64, which loses the last element.
  link: https://github.com/numpy/numpy/issues/6238
  severity: moderate
  op: arange
  backends: jax
  versions: ">=0.10"
  check: shape
  symptom: wrong shape
  dtypes: [int64, uint64]
  where: 0 < abs(stop - start) % abs(step) <= abs(stop - start) * 2 ** -51

- id: jax-linspace-infinite-ends
  why: Between equal infinite ends the points are NaN.
  severity: moderate
  op: linspace
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: inexact
  where: isinf(start) and start == stop

- id: jax-linspace-integers-in-float64
  why: Integer points are worked out in float64, so even the ends are wrong beyond 2^53.
  severity: moderate
  op: linspace
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: [int64, uint64]
  where: maximum(abs(start), abs(stop)) >= 2 ** 53
  returns: abs(got - result) <= 2 ** -50 * maximum(abs(start), abs(stop))

- id: jax-linspace-floor-of-short-point
  why: A whole point is computed as a weighted mean, falls just short, and is rounded down.
  severity: serious
  op: linspace
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: int
  returns: got == result - 1

- id: jax-triangle-offset-wraps
  why: An offset beyond 32 bits wraps around.
  severity: moderate
  op: [tril, triu]
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [wrong value, zero for a number]
  dtypes: all
  where: abs(k) >= 2 ** 31
  returns: got == 0 or (result == 0 and got == x)
