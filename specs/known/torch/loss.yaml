- id: torch-mean-overflows-before-dividing
  why: The terms are summed before they are divided by their count, and the sum overflows.
  severity: moderate
  op:
    [adaptive_avg_pool2d, avg_pool1d, avg_pool2d, binary_cross_entropy_with_logits, cross_entropy,
     huber_loss, kl_div, l1_loss, nll_loss, smooth_l1_loss]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float
  where: largest / 4 < max(abs(x)) < inf

- id: torch-embedding-bag-sum-overflows
  why: A partial sum of a bag overflows, although its mean or its whole sum fits.
  severity: moderate
  op: embedding_bag
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [bfloat16, float32, float64]
  where: largest / 4 < max(abs(weight)) < inf and mode != "max"

- id: torch-half-class-loss-sums-in-float16
  why: >-
    The summed loss, the summed weights and the smoothing term are stored in float16 before they are
    divided. Label smoothing overflows at 142 samples of 141 classes, and 70,000 samples give NaN.
  severity: serious
  op: [cross_entropy, nll_loss]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  symptom: [overflow, nan for a number, zero for a number]
  dtypes: float16
  where:
    - n > largest / 2 and reduction == "mean"
    - label_smoothing > 0 and size(x) * (log(c) + max(x) - min(x)) > largest / 2

- id: torch-bce-with-logits-of-infinity
  why: The formula (1 - target) * x - log_sigmoid(x) makes inf - inf or 0 * inf of an infinite logit.
  severity: moderate
  op: binary_cross_entropy_with_logits
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float
  where: isinf(x)

- id: torch-bce-with-logits-cancels
  why: >-
    For a right and confident prediction, the loss x - log_sigmoid(x) and the slope sigmoid(x) - 1
    cancel. In float32 the loss of -20 against 0, and the slope of 20 against 1, are 0 for 2e-9.
  severity: moderate
  op: binary_cross_entropy_with_logits
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: [float32, float64]
  variants: confident
  where: abs(result) < 0.25
  returns: abs(got - result) <= 2 * eps * abs(log(abs(result)))

- id: torch-cdist-by-matrix-product-cancels
  why: >-
    Past 25 points, a Euclidean distance is the root of x * x + y * y - 2 * x * y. That cancels for
    points that are near each other, and makes NaN of an infinity.
  severity: serious
  op: cdist
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  dtypes: [float32, float64]
  forms: [function, threads]
  where: p == 2 and maximum(n, m) > 25
  explains:
    - check: value
      symptom: [inaccurate, wrong value, zero for a number, nan for a number]
      returns: >-
        abs(got ** 2 - result ** 2) <= 8 * d * eps * maximum(max(x * x), max(y * y))
        or isnan(got) and maximum(max(x * x), max(y * y)) > largest
    - check: gradient
      symptom: [inaccurate, wrong value, zero for a number]
      returns: isfinite(got)

- id: torch-cdist-powers-overflow
  why: The powers of the differences are summed unscaled, and overflow although their root fits.
  severity: moderate
  op: cdist
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: [float32, float64]
  where: (2 * maximum(max(abs(x)), max(abs(y)))) ** p > largest

- id: torch-cosine-similarity-norm-leaves-its-dtype
  why: >-
    Each vector is divided by its norm, which is stored in the input's dtype. That may overflow, and
    in float16 the default eps is 0, so that a vector of zeros gives NaN.
  severity: moderate
  op: cosine_similarity
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  explains:
    - {symptom: zero for a number, dtypes: float, where: largest < sum(x * x) < inf}
    - {check: [value, gradient], symptom: nan for a number, dtypes: float16, where: x == 0 and float16(eps) == 0}

- id: torch-cosine-similarity-slope-ignores-eps
  why: >-
    A norm below eps is raised to eps outside autograd, so the gradient still has the norm's term.
    At [0.1, 0.1] against [1, 0] with eps 0.25 it is [2.87, -1.13], where differences give [4, 0].
  severity: moderate
  op: cosine_similarity
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, wrong value]
  dtypes: float
  where: eps > 1e-4 and minimum(min(abs(x)), min(abs(y))) < eps
  returns: abs(got - result) <= 2 * maximum(n, d) / eps

- id: torch-ctc-gradient-assumes-log-softmax
  why: >-
    The gradient has exp(log_probs) added to it, which only a log_softmax before it cancels. It is
    NaN where a log-probability is -inf.
  severity: serious
  op: ctc_loss
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  dtypes: [float32, float64]
  symptom: [inaccurate, wrong value, zero for a number, nan for a number]
  variants: main
  where: result <= 0
  returns: -0.001 <= got - result <= 2.001 or isnan(got) and log_probs == -inf

- id: torch-half-gaussian-nll-squares-overflow
  why: The squared error is stored before it is halved and divided by the variance, and overflows.
  severity: moderate
  op: gaussian_nll_loss
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  symptom: overflow
  dtypes: float
  where: (max(abs(x)) + max(abs(target))) ** 2 > largest * minimum(maximum(min(variance), eps), 1) ** 2

- id: torch-nll-loss-channels-last-backward-raises
  why: The backward pass refuses the gradient that it made itself, in the layout of a channels-last input.
  severity: serious
  op: nll_loss
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: float
  order: 1
  where: ndim(x) == 4
  message: grad_input must be contiguous

- id: torch-poisson-nll-target-slope-at-zero
  why: With `full`, Stirling's term is computed for a target of 0 and then masked, so its slope is NaN.
  severity: moderate
  op: poisson_nll_loss
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: full == True and target == 0

- id: torch-cdist-of-infinite-order-drops-nan
  why: With p = inf, the largest difference is found by a comparison that passes over a NaN.
  severity: moderate
  op: cdist
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: number for nan
  dtypes: [float32, float64]
  where: p == inf and (isnan(x) or isnan(y))
  returns: 0 <= got <= max(abs(x)) + max(abs(y))

- id: torch-half-kl-div-sums-before-dividing
  why: For `batchmean`, the sum is stored in float16 before it is divided by the batch size.
  severity: moderate
  op: kl_div
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: float16
  where: reduction == "batchmean" and abs(result) * n > 0.99 * largest

- id: torch-half-poisson-nll-exponential-overflows
  why: exp(x) or its sum overflows, although the mean and its gradient fit.
  severity: moderate
  op: poisson_nll_loss
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  symptom: overflow
  where: log_input == True and reduction == "mean" and x < log(largest * size(x))
  explains:
    - {dtypes: float16, where: x > log(largest)}
    - {dtypes: [bfloat16, float32], check: value, where: sum(exp(x)) > largest}

- id: torch-script-gaussian-nll-loses-no-grad
  why: >-
    A trace drops the no_grad around the clamping of the variance, so a variance below eps gets no
    gradient. The documentation, and eager mode, ignore the clamping.
  severity: moderate
  op: gaussian_nll_loss
  backends: torch-script
  versions: ">=2.11"
  check: gradient
  symptom: zero for a number
  dtypes: float
  where: variance < eps

- id: torch-ctc-loss-does-not-check-labels
  why: A label that is no class reads the log-probability of another sample, or past the array.
  link: https://github.com/pytorch/pytorch/issues/193794
  severity: moderate
  op: ctc_loss
  backends: torch-cpu
  versions: ">=2.13"
  check: error
  symptom: does not raise
  dtypes: [float32, float64]
  message: a label is no class
