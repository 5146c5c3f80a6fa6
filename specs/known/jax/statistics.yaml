- id: jax-interp-height-times-zero
  why: On a knot, an infinite or NaN height of the next knot is multiplied by 0.
  severity: moderate
  op: interp
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  where: isinf(fp) or isnan(fp)

- id: jax-interp-difference-overflow
  why: A difference of two knots, or of their heights, overflows.
  severity: moderate
  op: interp
  backends: jax
  versions: ">=0.10"
  check: value
  dtypes: [float32, float64]
  explains:
    - symptom: [nan for a number, overflow]
      where: max(xp) - min(xp) > largest or max(fp) - min(fp) > largest
    - symptom: wrong value
      where: max(xp) - min(xp) > largest
      returns: got == fp

- id: jax-interp-close-knots
  why: Knots that are no further apart than the square of epsilon are taken to coincide.
  severity: moderate
  op: interp
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: [float32, float64]
  where: 0 < abs(xp) <= 2 * eps
  returns: got == fp

- id: jax-partition-lowest-integer
  why: "`partition` negates its input, and the most negative integer stays negative."
  severity: moderate
  op: kthvalue
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: signed
  where: x == lowest
  returns: got == lowest or (got > result and got == x)

- id: jax-midpoint-overflow
  why: It adds the two middle elements, or the one to itself, before it halves them, and overflows.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float
  where: abs(result) >= (1 - 2 * eps) * largest / 2
  returns: same_sign(got, result)
  explains:
    - op: [median, nanmedian]
    - op: [nanquantile, quantile]
      where: method == 'midpoint'

- id: jax-nanargmax-picks-nan
  why: NaN is replaced by -inf, so it can be chosen when the rest is -inf too.
  severity: moderate
  op: nanargmax
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: float
  where: isnan(x) and max(x) == -inf
  returns: got == 0

- id: jax-quantile-infinity-times-zero
  why: An infinite neighbour is multiplied by a weight of 0.
  severity: moderate
  op: [nanquantile, quantile]
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float
  where: method == 'linear' and isinf(x)
