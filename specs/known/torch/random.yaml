- id: torch-gamma-draws-underflow
  why: >-
    Every gamma draw underflows and is raised to the same least number, so the shares are equal. A
    beta draw is then 0.5.
  link: https://github.com/pytorch/pytorch/issues/136532
  severity: moderate
  backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: [float32, float64]
  # Only the mass at 0 or 1 moves, and a gamma draw underflows in float64 with chance 2**(-1022 a).
  explains:
    - op: random_beta
      where: max(maximum(a, b)) <= 0.01
      returns: share <= minimum(maximum(a, b) / (a + b), 2**(-1022 * minimum(a, b))) + 0.03
    - op: random_dirichlet
      where: max(alpha) <= 0.01
      returns: share <= 1 - min(alpha) / sum(alpha) + 0.03

- id: torch-binomial-float32-rejection
  why: >-
    The rejection test multiplies n by the logarithm of a ratio near 1 that is rounded to float32.
  severity: moderate
  op: random_binomial
  backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: float32
  where: n >= 1 / eps and n * minimum(p, 1 - p) >= 10
  returns: share <= 0.17

- id: torch-multinomial-too-few-classes
  why: Asked for more classes than have a weight, it returns classes of weight zero.
  link: https://github.com/pytorch/pytorch/issues/50034
  severity: moderate
  op: random_categorical
  backends: torch-cpu
  versions: ">=2.11"
  check: error
  symptom: does not raise
  dtypes: float
  variants: without replacement
  where: sum(weights > 0) < count <= size(weights)

- id: torch-multinomial-quotient-overflow
  why: It ranks weights divided by exponential draws; those overflow, and the first infinity wins.
  severity: moderate
  op: random_categorical
  backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: float
  variants: without replacement
  where: max(weights) >= largest / 256
  returns: share <= 0.1

- id: torch-exponential-rounds-to-zero
  why: >-
    A draw of `exponential_` that underflows becomes 0, which the documentation rules out. In
    float16 that is once in 33 million draws at rate 1. Then a weight of zero wins in `multinomial`
    as 0 / 0, and the noise of `gumbel_softmax` is infinite.
  severity: moderate
  backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  dtypes: float16
  # The constant in each limit allows a few such draws in the smallest sample.
  explains:
    - op: random_exponential
      symptom: outside support
      dtypes: [half, float32]
      forms: function
      where: rate * tiny * eps >= 1e-12
      returns: share <= rate * tiny * eps + 3e-4 and not got < 0
      message: x <= 0
    - op: random_categorical
      symptom: outside support
      variants: without replacement
      where: weights == 0
      returns: share <= 3e-4
      message: x == \d+ in \d of
    - op: random_gumbel_softmax
      symptom: nan for a number
      returns: share <= 1e-3
      message: x != x in \d\d? of

- id: torch-geometric-half-uniform
  why: >-
    It takes the logarithm of a 16-bit uniform draw, which is the least normal number once in 4,096
    draws in float16 and once in 512 in bfloat16.
  severity: serious
  op: random_geometric
  backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: half
  forms: distribution
  # The draws move by about eps / 4. The rest is the noise of the smallest sample.
  returns: share <= eps / 2 + 0.02

- id: torch-gumbel-softmax-small-tau
  why: The noisy logits overflow when they are divided by tau, and softmax makes NaN of infinity.
  severity: moderate
  op: random_gumbel_softmax
  backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: nan for a number
  dtypes: float16
  # The noise is at most -log(tiny * eps), and passes t with a chance below exp(-t).
  where: (max(logits) - log(tiny * eps)) / tau >= largest
  returns: share <= 2 * sum(exp(logits - tau * largest)) + 0.005

- id: torch-randint-remainder-bias
  why: >-
    It takes the remainder of 64 bits, or of 32 below a range of 2^28. That makes the low values of
    a wide range up to twice as likely, or up to 6% more likely.
  severity: serious
  op: random_integers
  backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  # No more draws are misplaced than fall in the last, partial copy of the range.
  explains:
    - dtypes: [int32, int64]
      where: high - low < 2**28 and 2**32 % (high - low) >= 1e6
      returns: share <= 2**32 % (high - low) / 2**32 + 0.01
    - dtypes: int64
      where: 2**64 % (high - low) >= 1e15
      returns: share <= 2**64 % (high - low) / 2**64 + 0.01
      message: ^[^%]*$

- id: torch-poisson-huge-rate
  why: >-
    The rejection test subtracts terms near rate * log(rate), whose rounding errors exceed its
    result.
  severity: moderate
  op: random_poisson
  backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: poor fit
  dtypes: float64
  where: eps * rate * log(rate) >= 0.5
  returns: share <= 0.06

- id: torch-uniform-reaches-high
  why: "`low + u * (high - low)` can round up to `high`, which the documentation rules out."
  severity: slight
  op: random_uniform
  backends: torch-cpu
  versions: ">=2.11"
  check: distribution
  symptom: outside support
  dtypes: float
  variants: between
  forms: distribution
  returns: share <= eps * (abs(high) / (high - low) + 1) + 3e-4 and not got > high
  message: " >= "
