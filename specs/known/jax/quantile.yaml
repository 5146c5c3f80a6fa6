- backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float
  where: {method: midpoint, abs(result): [32000, 1.7976931348623157e308]}
  why: It adds the two neighbours before it halves them, and overflows.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float
  where: {abs(x): .inf}
  why: An infinite neighbour is multiplied by a weight of 0.
