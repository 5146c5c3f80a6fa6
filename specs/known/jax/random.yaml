- id: jax-bernoulli-coarse-high-mode
  why: Its high mode adds two 7-bit uniform draws, so the least positive chance is 1 in 16,384.
  severity: moderate
  op: random_bernoulli
  backends: jax
  versions: ">=0.10"
  check: distribution
  symptom: poor fit
  dtypes: bfloat16
  where: 0 < p < 2 ** -14
  returns: share <= 3e-4

# Each cap is about twice the distance, plus the noise of the few thousand draws that a slow
# sampler gets.
- id: jax-random-half-coarse-uniform
  why: >-
    It computes in the 16-bit dtype, from a uniform variable of 7 or 10 bits, which is too coarse
    for the distribution.
  severity: serious
  backends: jax
  versions: ">=0.10"
  check: distribution
  symptom: poor fit
  dtypes: half
  explains:
    - op: [random_exponential, random_geometric, random_normal]
      returns: share <= 2 * eps + 0.012
    - op: [random_beta, random_binomial, random_dirichlet, random_gamma]
      returns: share <= 2 * eps + 0.045
    - op: random_categorical
      variants: main
      returns: share <= 3 * eps + 0.012

- id: jax-random-half-rounded-logarithms
  why: >-
    It rounds logarithms to the 16-bit dtype, of gamma draws or of perturbed weights, so that draws
    which should differ coincide.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: distribution
  symptom: poor fit
  explains:
    - op: random_beta
      dtypes: float16
      where: minimum(a, b) >= 1000
      returns: share <= 0.4
    # Nearly every draw is the same number.
    - op: random_beta
      dtypes: bfloat16
      where: 1000 <= minimum(a, b) <= 1e5
      returns: share <= 0.99
    - op: random_categorical
      dtypes: half
      variants: without replacement
      returns: share <= 28 * eps + 0.03

- id: jax-binomial-rejection-cancellation
  why: For a large count, the terms of the rejection test cancel in float32 and narrower dtypes.
  severity: moderate
  op: random_binomial
  backends: jax
  versions: ">=0.10"
  check: distribution
  symptom: poor fit
  dtypes: [half, float32]
  where: n * eps >= 0.1 and n >= 1000
  returns: share <= 0.19

- id: jax-randint-uint64-bound
  why: A Python bound above 2^63 is refused even for a uint64 result.
  severity: moderate
  op: random_integers
  backends: jax
  versions: ">=0.10"
  check: error
  symptom: raises
  dtypes: uint64
  where: high >= 2 ** 63
  message: "OverflowError: An overflow was encountered while parsing an argument"

- id: jax-poisson-float32
  why: >-
    It works in float32 whatever the dtype of the rate. The terms of its rejection test cancel, and
    at last the draws are spaced more widely than their standard deviation.
  severity: moderate
  op: random_poisson
  backends: jax
  versions: ">=0.10"
  check: distribution
  symptom: poor fit
  dtypes: [float32, float64]
  explains:
    - where: rate >= 1e5
      returns: share <= 0.07
    - where: rate >= 2 ** 44
      returns: share <= 0.55

- id: jax-uniform-reaches-high
  why: "`low + u * (high - low)` can round up to `high`, which the documentation rules out."
  severity: moderate
  op: random_uniform
  backends: jax
  versions: ">=0.10"
  check: distribution
  symptom: outside support
  dtypes: float
  variants: between
  message: " >= "
  # `got` is there only when the bounds are single numbers.
  returns: not got != high and share <= eps * (abs(high) / (high - low) + 1) + 0.001
