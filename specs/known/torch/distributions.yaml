- id: torch-log-gammas-cancel
  why: >-
    Log-gammas of large arguments are subtracted, which leaves no digit of a well-conditioned
    result.
  severity: moderate
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float
  explains:
    - op: [beta_log_prob, beta_entropy]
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
    - op: [student_t_log_prob, student_t_entropy]
      where: eps * df * log(df) >= 0.02
      returns: abs(got - result) <= 4 * eps * (df * (2 + log(df)) + abs(result))
    - op: dirichlet_entropy
      where: eps * sum(a) * log(sum(a)) >= 0.02
      returns: abs(got - result) <= 4 * eps * (sum(a) * (2 + log(sum(a))) + abs(result))
    - op: gamma_entropy
      where: eps * a * log(a) >= 0.02
      returns: abs(got - result) <= 4 * eps * (a * (2 + log(a)) + abs(result))
    - op: gamma_kl
      where: eps * (a + a2) * log((a + a2)) >= 0.02
      returns: >-
        abs(got - result) <= 4 * eps * ((a + a2) * (2 + log((a + a2)) + abs(log(rate / rate2))) +
        abs(result))
    - op: beta_kl
      where: eps * (a + b + a2 + b2) * log((a + b + a2 + b2)) >= 0.02
      returns: >-
        abs(got - result) <= 4 * eps * ((a + b + a2 + b2) * (2 + log((a + b + a2 + b2))) +
        abs(result))
    - op: dirichlet_kl
      where: eps * sum(a + a2) * log(sum(a + a2)) >= 0.02
      returns: abs(got - result) <= 4 * eps * (sum(a + a2) * (2 + log(sum(a + a2))) + abs(result))

- id: torch-density-at-infinity
  why: At an infinite x two infinities are subtracted, where the density is 0.
  severity: moderate
  op: [gamma_log_prob, gumbel_log_prob, weibull_log_prob]
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float
  where: isinf(x) and result == -inf

- id: torch-student-t-normal-limit
  why: >-
    With infinitely many degrees of freedom it subtracts two infinities, where SciPy gives the
    normal distribution.
  severity: moderate
  op: [student_t_log_prob, student_t_entropy]
  backends: torch
  versions: ">=2.11"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: float
  where: df == inf

- id: torch-normal-squares-first
  why: >-
    The scale and the distance from the mean are squared before they are divided, so they overflow
    or underflow.
  severity: moderate
  backends: torch
  versions: ">=2.11"
  check: value
  dtypes: float
  explains:
    - op: normal_log_prob
      check: [value, gradient]
      symptom: [nan for a number, overflow]
      where:
        - scale**2 * 2 > largest or (x - loc)**2 > largest
        - scale**2 < tiny
    - op: normal_log_prob
      symptom: [inaccurate, wrong value]
      where: scale**2 < tiny
      returns: >-
        abs(got - result) <= tiny * eps / scale**2 * (1 + ((x - loc) / scale)**2) + 4 * eps *
        abs(result)
    - op: half_normal_log_prob
      check: [value, gradient]
      symptom: [nan for a number, overflow]
      where:
        - scale**2 * 2 > largest or x**2 > largest
        - scale**2 < tiny
    - op: half_normal_log_prob
      symptom: [inaccurate, wrong value]
      where: scale**2 < tiny
      returns: >-
        abs(got - result) <= tiny * eps / scale**2 * (1 + (x / scale)**2) + 4 * eps * abs(result)
    - op: normal_kl
      check: [value, gradient]
      symptom: [nan for a number, overflow]
      where: not tiny < (scale / scale2)**2 < largest
    - op: normal_kl
      symptom: [inaccurate, wrong value]
      where: (scale / scale2)**2 < tiny
      returns: abs(got - result) <= tiny * eps * (scale2 / scale)**2 + 4 * eps * result

- id: torch-cdf-lower-tail
  why: >-
    A small probability is the difference of two numbers near 1/2 or 1, so the lower tail loses its
    digits and then becomes 0.
  severity: serious
  op: [
    cauchy_cdf, exponential_cdf, gumbel_cdf, half_normal_cdf, laplace_cdf, log_normal_cdf,
    normal_cdf, weibull_cdf
  ]
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float
  where: result < 0.2
  returns: got >= 0 and abs(got - result) <= eps * (1 + 4 * result)

- id: torch-icdf-lower-tail
  why: 1/2 is subtracted from the probability first, which rounds a small one away.
  severity: serious
  op: [laplace_icdf, normal_icdf]
  backends: torch
  versions: ">=2.11"
  check: value
  dtypes: float
  explains:
    - symptom: [inaccurate, wrong value, zero for a number]
      where: x < 0.125
      returns: abs(got - result) <= scale * eps / x + 2 * eps * abs(result)
    - symptom: overflow
      where: 0 < x <= eps / 4
      returns: got == -inf
    - check: gradient
      symptom: [nan for a number, overflow]
      where: 0 < x <= eps / 4

- id: torch-cauchy-icdf-tails
  why: >-
    It takes the tangent of a rounded pi (x - 1/2). The tails lose their digits, and 0 and 1 give
    finite numbers of either sign.
  link: https://github.com/pytorch/pytorch/issues/186824
  severity: serious
  op: cauchy_icdf
  backends: torch
  versions: ">=2.11"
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

- id: torch-icdf-unchecked
  why: A probability outside [0, 1] is not validated, and goes through the formula.
  link: https://github.com/pytorch/pytorch/issues/186826
  severity: moderate
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: number for nan
  dtypes: float
  explains:
    - op: cauchy_icdf
      where: x < 0 or x > 1
      returns: abs(got) >= 0
    - op: exponential_icdf
      where: x < 0
      returns: near(got, -log1p(-x) / rate, 8 * eps)

- id: torch-cdf-refuses-outside
  why: >-
    A distribution function is 0 below the support and 1 above it, but validation refuses such
    points.
  link: https://github.com/pytorch/pytorch/issues/193690
  severity: moderate
  backends: torch
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: float
  message: to be within the support
  explains:
    - op: [exponential_cdf, gamma_cdf, half_normal_cdf]
      where: x < 0
    - op: [log_normal_cdf, weibull_cdf]
      where: x <= 0
    - op: uniform_cdf
      where: x < low or x > high

- id: torch-gumbel-cdf-refuses-tails
  why: >-
    The result is validated against a uniform distribution on [tiny, 1 - eps], so a point in either
    tail raises.
  severity: serious
  op: gumbel_cdf
  backends: torch
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: float
  where:
    - exp(-(x - loc) / scale) <= 1.5 * eps
    - exp(-(x - loc) / scale) >= -0.95 * log(tiny)
  message: to be within the support

- id: torch-weibull-cdf-negative-power
  why: x is raised to the power k before it is validated, and the power of -inf is inf.
  severity: moderate
  op: weibull_cdf
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: float
  where: x == -inf
  returns: got == 1

- id: torch-laplace-slope-at-centre
  why: >-
    The formula has a sign and an absolute value, whose slopes are 0 at the centre, where the
    function is smooth.
  severity: serious
  backends: torch
  versions: ">=2.11"
  check: gradient
  symptom: zero for a number
  dtypes: float
  explains:
    - op: laplace_cdf
      where: x == loc
    - op: laplace_icdf
      where: x == 0.5

- id: torch-kumaraswamy-mode
  why: The formula takes log1p(-b) and log1p(-a b), so every mode is NaN.
  severity: serious
  op: kumaraswamy_mode
  backends: torch
  versions: ">=2.11"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: float
  where: a >= 1 and b >= 1

- id: torch-weibull-mode-below-one
  why: For a shape below 1 the mode is 0, but the formula raises a negative number to a power.
  severity: serious
  op: weibull_mode
  backends: torch
  versions: ">=2.11"
  check: value
  dtypes: float
  where: k < 1
  explains:
    - symptom: nan for a number
    - symptom: [wrong value, overflow]
      returns: near(abs(got), scale * ((1 - k) / k)**(1 / k), 8 * eps / k) or isinf(got) and k < 0.1

- id: torch-beta-mode-at-one
  why: >-
    With one concentration 1 and the other below it, the formula is 0 / 0, where the density has its
    pole at one end.
  severity: moderate
  op: beta_mode
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float
  where: maximum(a, b) == 1 and minimum(a, b) < 1

- id: torch-kumaraswamy-through-transforms
  why: >-
    x is mapped back to u = (1 - x**a)**b. The density is lost where u rounds to 1, which the
    uniform distribution leaves out, or where u or x**a underflows.
  severity: serious
  op: kumaraswamy_log_prob
  backends: torch
  versions: ">=2.11"
  check: value
  dtypes: float
  explains:
    - symptom: overflow
      where: -expm1(b * log1p(-x**a)) <= eps or x**a <= eps / 2
      returns: got == -inf
    - check: [value, gradient]
      symptom: [nan for a number, overflow]
      where:
        - x**a < tiny or (1 - x**a)**b < tiny
    - check: gradient
      symptom: [nan for a number, overflow]
      where: minimum(x**a, (1 - x**a)**b) < 4 * sqrt(tiny)

- id: torch-weibull-through-transforms
  why: >-
    x is mapped back to u = (x / scale)**k, which underflows or overflows before its logarithm is
    taken.
  severity: moderate
  op: weibull_log_prob
  backends: torch
  versions: ">=2.11"
  check: value
  dtypes: float
  explains:
    - check: [value, gradient]
      symptom: [nan for a number, overflow]
      where: not tiny < (x / scale)**k < largest
    - symptom: [inaccurate, wrong value]
      where: (x / scale)**k < tiny
      returns: abs(got - result) <= tiny * eps / (x / scale)**k + 4 * eps * abs(result)

- id: torch-empty-batch-of-distributions
  why: >-
    An empty batch cannot be validated, because it is reshaped with a length of -1, and has no
    largest count.
  severity: moderate
  backends: torch
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: float
  inputs: empty
  explains:
    - op: [
        beta_entropy, beta_kl, beta_log_prob, beta_mode, dirichlet_entropy, dirichlet_kl,
        dirichlet_log_prob, multivariate_normal_entropy, multivariate_normal_kl,
        multivariate_normal_log_prob
      ]
      message: cannot reshape tensor of 0 elements
    - op: binomial_entropy
      message: Expected reduction dim to be specified

- id: torch-half-kl-overflow
  why: In float16, terms of the divergence overflow although their sum fits.
  severity: moderate
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: float16
  explains:
    - op: beta_kl
      where: (a + b + a2 + b2) * (2 * log(a + b + a2 + b2) + 1 / minimum(a, b)) > largest
    - op: gamma_kl
      where: a / rate > largest

- id: torch-scale-slope-squares
  why: >-
    The slope of a reciprocal or a quotient has the square of the divisor, which overflows or
    underflows.
  severity: moderate
  backends: torch
  versions: ">=2.11"
  check: gradient
  symptom: [nan for a number, overflow]
  dtypes: float
  explains:
    - op: [half_normal_cdf, normal_cdf]
      where: not tiny < scale**2 < largest
    - op: gamma_kl
      where: rate**2 < tiny

- id: torch-chance-clamped
  why: >-
    A probability is clamped to [eps, 1 - eps] before its logarithm is taken, so an impossible
    outcome has probability eps.
  link: https://github.com/pytorch/pytorch/issues/186825
  severity: serious
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number, lost infinity]
  dtypes: float
  variants: main
  explains:
    - op: bernoulli_log_prob
      where: minimum(p, 1 - p) < eps
      returns: >-
        abs(got - log(minimum(maximum(p if x == 1 else 1 - p, eps), 1 - eps))) <= -2 * eps *
        log(eps)
    - op: binomial_log_prob
      where: minimum(p, 1 - p) < eps
      returns: >-
        abs(got - (x * log(minimum(maximum(p, eps), 1 - eps)) + (n - x) * log(minimum(maximum(1 - p,
        eps), 1 - eps)))) <= n * (log(2) - 4 * eps * log(eps))
    - op: negative_binomial_log_prob
      where: minimum(p, 1 - p) < eps
      returns: >-
        abs(got - (x * log(minimum(maximum(p, eps), 1 - eps)) + n * log(minimum(maximum(1 - p, eps),
        1 - eps)))) <= (n + x) * (log(2) - 4 * eps * log(eps)) + abs(log(n))
    - op: binomial_entropy
      where: minimum(p, 1 - p) < eps
      returns: abs(got - n * eps * (1 - log(n * eps))) <= -2 * n * eps * log(eps)
    - op: bernoulli_kl
      where: minimum(minimum(p, 1 - p), minimum(p2, 1 - p2)) < eps
      returns: >-
        abs(got - p * log(minimum(maximum(p, eps), 1 - eps) / minimum(maximum(p2, eps), 1 - eps)) -
        (1 - p) * log(minimum(maximum(1 - p, eps), 1 - eps) / minimum(maximum(1 - p2, eps), 1 -
        eps))) <= 4 * eps * (1 + abs(got))

- id: torch-bernoulli-through-logits
  why: >-
    A log-probability near 0 is the difference of two terms of the size of the logit, or comes from
    a logit that is rounded at that size.
  severity: moderate
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float
  explains:
    - op: bernoulli_log_prob
      variants: main
      where: result > -0.2
      returns: abs(got - result) <= -2 * eps * log(maximum(minimum(p, 1 - p), eps))
    - op: bernoulli_log_prob
      variants: logits
      where: result > -0.2
      returns: got <= 0 and abs(got - result) <= minimum(eps * abs(logit), -2 * result)
    - op: bernoulli_kl
      variants: main
      where: minimum(p, p2) < 0.1 and result < 0.1
      returns: abs(got - result) <= 4 * eps

- id: torch-infinite-logit
  why: >-
    An infinite logit is multiplied by 0, or subtracted from itself, although validation takes it.
  severity: moderate
  op: [bernoulli_log_prob, binomial_entropy, binomial_log_prob, negative_binomial_log_prob]
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float
  variants: logits
  where: isinf(logit)

- id: torch-logit-through-probability
  why: The logit is turned into a probability, which rounds to 1 or underflows to 0.
  severity: moderate
  backends: torch
  versions: ">=2.11"
  check: value
  dtypes: float
  variants: logits
  explains:
    - op: geometric_log_prob
      symptom: [inaccurate, wrong value, zero for a number]
      where: logit > 2
      returns: abs(got - result) <= eps * (1 + x * exp(logit) + 2 * abs(result))
    - op: geometric_log_prob
      check: [value, gradient]
      symptom: [nan for a number, overflow]
      where: logit > -log(eps) or logit < log(tiny)
    - op: bernoulli_kl
      symptom: overflow
      where: logit2 > -log(eps) or logit2 < log(tiny)
      returns: got == inf
    - op: bernoulli_kl
      symptom: lost infinity
      where: isinf(logit2) and (logit > -log(eps) or logit < log(tiny))
      returns: abs(got) <= 2 * exp(-abs(logit))
    - op: bernoulli_kl
      symptom: [inaccurate, wrong value, zero for a number]
      where: logit > 2
      returns: >-
        abs(got - result) <= minimum(eps, 2 * exp(-logit)) * (1 + abs(logit - logit2)) + 4 * eps *
        result

- id: torch-bernoulli-kl-softplus-threshold
  why: softplus returns its argument above 20, which drops a term of exp(-20) or less.
  severity: slight
  op: bernoulli_kl
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: float64
  variants: logits
  where: 20 < abs(logit) < 37 or 20 < abs(logit2) < 37
  returns: abs(got - result) <= 2 * exp(-20)

- id: torch-gamma-cdf-from-gammainc
  why: >-
    It inherits two faults of gammainc: about 9 digits for a above 20 near x, and 0 for a result
    near the subnormals.
  severity: slight
  op: gamma_cdf
  backends: torch
  versions: ">=2.11"
  check: value
  dtypes: float
  explains:
    - symptom: inaccurate
      dtypes: float64
      where: a >= 20 and abs(x * rate / a - 1) <= 0.32
      returns: abs(got - result) <= 1e-9
    - symptom: zero for a number
      where: result <= 100 * tiny

- id: torch-poisson-slope-at-zero
  why: At a rate of 0 the slope of xlogy(0, rate) is 0 / 0, although the log-probability is -rate.
  severity: moderate
  op: poisson_log_prob
  backends: torch
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: x == 0 and rate == 0
