- id: torch-norm-layer-variance-overflows
  why: >-
    The squares are summed unscaled, so the variance overflows from the root of the largest float32
    on. The normalized value is then 0, which leaves the bias, or NaN.
  severity: moderate
  op: [batch_norm, group_norm, instance_norm, layer_norm, rms_norm]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [zero for a number, nan for a number, wrong value, inaccurate]
  dtypes: [bfloat16, float32, float64]
  where: largest < sum(x * x) < inf
  returns: got == 0 or got == bias or isnan(got)

- id: torch-divides-by-an-overflowed-norm
  why: >-
    The norm, or the squares, are stored in the input's dtype before the division. They overflow, and
    the quotient is 0.
  severity: moderate
  op: [local_response_norm, normalize]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  dtypes: float
  where: largest < sum(x * x) < inf
  explains:
    - {check: value, symptom: zero for a number}
    - {check: gradient, symptom: zero for a number, dtypes: float16, op: local_response_norm}

- id: torch-half-normalize-of-zeros
  why: The default eps is 0 in float16, so a vector of zeros gives 0 / 0.
  severity: serious
  op: normalize
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float16
  where: x == 0 and result == 0 and float16(eps) == 0

- id: torch-group-norm-channels-last-backward-crashes
  why: >-
    On a channels-last input that needs no gradient, the backward pass for the weight or the bias
    dies of a segmentation fault.
  severity: serious
  op: group_norm
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: crash
  symptom: crash
  dtypes: float
  layouts: [channels last, transposed]
  order: 1
  where: size(weight) > 0 or size(bias) > 0
  message: SIGSEGV

- id: torch-group-norm-bias-without-weight
  why: With a bias and no weight, the backward pass raises.
  severity: moderate
  op: group_norm
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: float
  order: 1
  where: weight == None
  message: tensor does not have a device

- id: torch-layer-norm-backward-sums-in-16-bits
  why: >-
    The gradients of the weight and the bias are summed over the rows in the input's dtype. In
    bfloat16, 2,000 gradients of 1 sum to 256.
  severity: serious
  op: layer_norm
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, wrong value]
  dtypes: half
  explains:
    - variants: main
      where: size(x) > 8 * d
      returns: not abs(got - result) > 2 ** -7 * (size(x) / d) ** 2
    - variants: two_axes
      where: n > 8
      returns: not abs(got - result) > 2 ** -7 * n ** 2

- id: torch-half-batch-norm-subtracts-in-float16
  why: On a strided input, x - mean is rounded to float16 before it is scaled, and overflows.
  severity: moderate
  op: batch_norm
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: float16
  where: max(x) - min(x) > largest

- id: torch-group-norm-channels-last-variance-cancels
  why: >-
    The channels-last kernel takes the variance as E[x * x] - E[x] ** 2, which cancels. At a mean of
    3,000 and a deviation of 1, no digit of a float32 result is left.
  severity: serious
  op: group_norm
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  symptom: [inaccurate, wrong value]
  dtypes: float
  layouts: [channels last, transposed]
  explains:
    - {where: max(abs(x)) > 25, returns: isfinite(got)}
    - dtypes: [float32, float64]
      where: c * h * w < 16
      returns: abs(got - result) <= 2 ** -10 * (1 + abs(result))

- id: torch-instance-norm-backward-misreads-its-upstream-layout
  why: >-
    For a batch of one image with a channels-last upstream gradient, the backward pass reads that
    gradient in the wrong order. The result is off by as much as its own size.
  severity: serious
  op: instance_norm
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float
  layouts: [channels last, transposed]
  where: n == 1 and c > 1
  returns: isfinite(got)

- id: torch-norm-without-weight-loses-the-second-derivative-by-bias
  why: The backward of the backward leaves out the bias unless there is a weight too.
  link: https://github.com/pytorch/pytorch/issues/79705
  severity: serious
  op: [layer_norm, batch_norm]
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  symptom: zero for a number
  dtypes: float64
  order: 2
  where: size(bias) > 0 and not size(weight) > 0

- id: torch-batch-norm-of-an-empty-batch-checks-nothing
  why: An empty batch returns before the shapes of the other arrays are checked.
  severity: slight
  op: batch_norm
  backends: torch-cpu
  versions: ">=2.13"
  check: error
  symptom: does not raise
  dtypes: float
  where: size(x) == 0
  message: has another length

- id: torch-norm-third-derivative-is-wrong
  why: >-
    The second derivative is right, but autograd cannot differentiate it: at [0.7, 1, 3] the third
    is 0.051, where the same norm written out gives 0.214.
  link: https://github.com/pytorch/pytorch/issues/186256
  severity: moderate
  op: [layer_norm, batch_norm, instance_norm]
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  symptom: [wrong value, inaccurate]
  dtypes: float64
  order: 3
  returns: isfinite(got)
