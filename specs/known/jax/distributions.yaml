- id: jax-log-gammas-cancel
  why: >-
    Log-gammas of large arguments are subtracted, which leaves no digit of a well-conditioned
    result.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float
  explains:
    - op: beta_log_prob
      where: eps * (a + b) * log((a + b)) >= 0.02
      returns: abs(got - result) <= 4 * eps * ((a + b) * (2 + log((a + b))) + abs(result))
    - op: gamma_log_prob
      where: eps * a * log(a) >= 0.02
      returns: abs(got - result) <= 4 * eps * (a * (2 + log(a) + abs(log(rate))) + abs(result))
    - op: binomial_log_prob
      where: eps * n * log(n) >= 0.02
      returns: abs(got - result) <= 4 * eps * (n * (2 + log(n)) + abs(result))
    - op: poisson_log_prob
      where: eps * (x + rate) * log((x + rate)) >= 0.02
      returns: abs(got - result) <= 4 * eps * ((x + rate) * (2 + log((x + rate))) + abs(result))
    - op: negative_binomial_log_prob
      where: eps * (n + x) * log((n + x)) >= 0.02
      returns: abs(got - result) <= 4 * eps * ((n + x) * (2 + log((n + x))) + abs(result))
    - op: student_t_log_prob
      where: eps * df * log(df) >= 0.02
      returns: abs(got - result) <= 4 * eps * (df * (2 + log(df)) + abs(result))

- id: jax-density-at-infinity
  why: At an infinite x two infinities are subtracted, where the density is 0.
  severity: moderate
  op: [gamma_log_prob, gumbel_log_prob, negative_binomial_log_prob, poisson_log_prob]
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float
  where: isinf(x) and result == -inf

- id: jax-student-t-normal-limit
  why: >-
    With infinitely many degrees of freedom it subtracts two infinities, where SciPy gives the
    normal distribution.
  severity: moderate
  op: student_t_log_prob
  backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: float
  where: df == inf

- id: jax-normal-squares-first
  why: >-
    The scale and the distance from the mean are squared before they are divided, so they overflow
    or underflow.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  dtypes: float
  explains:
    - op: normal_log_prob
      check: [value, gradient]
      symptom: [nan for a number, overflow]
      where:
        - scale**2 * 2 * pi > largest or (x - loc)**2 > largest
        - scale**2 < tiny
    - op: normal_log_prob
      symptom: [inaccurate, wrong value]
      where: scale**2 < tiny
      returns: >-
        abs(got - result) <= tiny * eps / scale**2 * (1 + ((x - loc) / scale)**2) + 4 * eps *
        abs(result)
    - op: student_t_log_prob
      symptom: [inaccurate, wrong value]
      where: scale**2 < tiny
      returns: abs(got - result) <= tiny * eps / scale**2 + 4 * eps * abs(result)
    - op: student_t_log_prob
      check: [value, gradient]
      symptom: [nan for a number, overflow]
      where: not tiny < scale**2 * pi * df < largest or scale**2 * pi > largest or scale**2 < tiny

- id: jax-cauchy-cdf-lower-tail
  why: It is 1/2 + atan(z) / pi, which cancels in the lower tail and then becomes 0.
  severity: moderate
  op: cauchy_cdf
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float
  where: 0 < result < 0.2
  returns: got >= 0 and abs(got - result) <= eps

- id: jax-cauchy-icdf-tails
  why: >-
    It takes the tangent of a rounded pi (x - 1/2). The tails lose their digits, and 0 and 1 give
    finite numbers of either sign.
  severity: serious
  op: cauchy_icdf
  backends: jax
  versions: ">=0.10"
  check: value
  dtypes: float
  explains:
    - symptom: [inaccurate, wrong value]
      where: eps < minimum(x, 1 - x) < 0.125
      returns: abs(got - result) <= 2 * eps * (scale / minimum(x, 1 - x)**2 / pi + abs(result))
    - symptom: [inaccurate, wrong value, lost infinity]
      where: 0 <= minimum(x, 1 - x) <= eps
      returns: >-
        0.1 <= (abs(got - loc) + eps * abs(loc)) * eps / scale and (abs(got - loc) - eps * abs(loc))
        * eps / scale <= 20

- id: jax-slope-at-certainty
  why: >-
    At a probability of 0 or 1, or a rate of 0, the slope of xlogy is 0 / 0, although the
    log-probability is finite and has a one-sided slope.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float
  explains:
    - op: [bernoulli_log_prob, binomial_log_prob, geometric_log_prob, negative_binomial_log_prob]
      where: p == 0 or p == 1
    - op: poisson_log_prob
      where: x == 0 and rate == 0

- id: jax-invalid-parameters
  why: >-
    Parameters and probabilities are not checked, so invalid ones give a number where SciPy gives
    NaN.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: number for nan
  dtypes: float
  returns: abs(got) >= 0
  explains:
    - op: [
        cauchy_cdf, cauchy_icdf, laplace_cdf, normal_cdf, normal_icdf, normal_log_prob,
        student_t_log_prob
      ]
      where: scale <= 0
    - op: cauchy_icdf
      where: x < 0 or x > 1
    - op: [exponential_cdf, exponential_icdf, gamma_cdf, gamma_log_prob]
      where: rate <= 0 or a <= 0
    - op: dirichlet_log_prob
      where: a <= 0
    - op: bernoulli_log_prob
      where: p < 0 or p > 1
    - op: [binomial_log_prob, negative_binomial_log_prob]
      where: n < 0
    - op: [uniform_cdf, uniform_log_prob]
      where: high <= low

- id: jax-nan-fails-support-test
  why: The support is tested by comparisons, which a NaN fails, so a NaN gives a number.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: number for nan
  dtypes: float
  explains:
    - op: [binomial_log_prob, dirichlet_log_prob, gamma_log_prob, poisson_log_prob]
      where: isnan(x)
      returns: got == -inf
    - op: binomial_log_prob
      where: isnan(n)
      returns: got == -inf
    - op: uniform_log_prob
      where: isnan(x)
      returns: abs(got + log(high - low)) <= 4 * eps * (1 + abs(got))
    - op: uniform_cdf
      where: isnan(x + low + high)
      returns: got == 0

- id: jax-fractional-counts
  why: A count that is not whole goes through the formula, where SciPy gives a probability of 0.
  severity: moderate
  op: [bernoulli_log_prob, binomial_log_prob, geometric_log_prob, negative_binomial_log_prob]
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: lost infinity
  dtypes: float
  where: x != floor(x)
  returns: isfinite(got)

- id: jax-scale-slope-squares
  why: The slope of a quotient has the square of the divisor, which overflows or underflows.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: [nan for a number, overflow]
  dtypes: float
  explains:
    - op: [cauchy_cdf, cauchy_log_prob, gumbel_cdf, laplace_cdf, laplace_log_prob, normal_cdf]
      where: not tiny < scale**2 < largest
    - op: [exponential_cdf, exponential_log_prob, gamma_cdf, gamma_log_prob]
      where: not tiny < rate**2 < largest

- id: jax-laplace-cdf-slope-other-branch
  why: >-
    Far in a tail the branch that is not taken overflows, and its slope of 0 times infinity is NaN.
  severity: serious
  op: laplace_cdf
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: abs(x - loc) / scale > log(largest)

- id: jax-gumbel-slope-raises
  why: It calls xlogy with the integer -1, which cannot be differentiated by the scale.
  severity: serious
  op: gumbel_log_prob
  backends: jax
  versions: ">=0.10"
  check: error
  symptom: raises
  dtypes: float
  message: Called multiply with a float0 array

- id: jax-normal-icdf-float64
  why: The result is cast to the default float, whatever the operands are.
  severity: moderate
  op: normal_icdf
  backends: jax
  versions: ">=0.10"
  check: dtype
  symptom: wrong dtype
  dtypes: float32
  message: float64

- id: jax-negative-binomial-one-minus-p
  why: It takes log(1 - p) and not log1p(-p), so a small p is rounded away.
  severity: moderate
  op: negative_binomial_log_prob
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float
  where: p < 0.1
  returns: >-
    abs(got - result - x * (log(rounded(1 - p)) - log1p(-p))) <= 4 * eps * (n + x) * (2 + log(n +
    x))

- id: jax-gamma-density-underflow
  why: x / scale is flushed to 0 before its logarithm is taken.
  severity: moderate
  op: gamma_log_prob
  backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: [nan for a number, overflow]
  dtypes: float
  where: 0 < x * rate < tiny

- id: jax-densities-from-special-functions
  why: They inherit the errors of betaln from an operand of 8 on, and of log1p near -0.4.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  dtypes: float
  explains:
    - op: beta_log_prob
      check: [value, gradient]
      symptom: [inaccurate, wrong value]
      where: maximum(a, b) >= 8
      returns: >-
        abs(got - result) <= 0.02 * maximum(1, minimum(a, b)) / maximum(a, b)**4 + 16 * eps *
        abs(result)
    - op: exponential_icdf
      symptom: inaccurate
      dtypes: float64
      where: 0.35 <= x <= 0.41422
      max_ulp: 540

- id: jax-beta-slope-tiny-shapes
  why: >-
    The slope of betaln goes through the branch for large operands too, where it is NaN for tiny
    ones.
  severity: moderate
  op: beta_log_prob
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float32
  where: a + b < eps

- id: jax-exponential-cdf-slope-cancels
  why: The slope of expm1 is its rounded result plus 1, which cancels in the upper tail.
  severity: slight
  op: exponential_cdf
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: half
  where: rate * x > 1
  returns: abs(got - result) <= eps * maximum(rate, x)
