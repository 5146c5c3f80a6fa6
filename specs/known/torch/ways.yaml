- id: torch-softmax-tangent-changes-its-exponential
  why: >-
    The forward-mode formula multiplies in place the exponential that its own backward needs, so the
    tangent cannot be differentiated.
  link: https://github.com/pytorch/pytorch/issues/162350
  severity: serious
  op:
    [softmax, softmin, log_softmax, logsumexp, logcumsumexp, categorical_entropy,
     categorical_kl, categorical_log_prob, cross_entropy, scaled_dot_product_attention]
  backends: torch-cpu
  versions: ">=2.13"
  check: error
  symptom: raises
  dtypes: float64
  ways: autograd over dual numbers
  message: modified by an inplace operation

- id: torch-tangent-of-a-saved-factorization
  why: >-
    The forward-mode formula uses the LU factors that the op saved, which have no derivative
    themselves, so a second derivative lacks their term.
  link: https://github.com/pytorch/pytorch/issues/196696
  severity: serious
  op: [det, slogdet, solve]
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  symptom: [wrong value, zero for a number, inaccurate]
  dtypes: float64
  ways: [forward over forward, reverse over forward, autograd over dual numbers]
  returns: isfinite(got)

- id: torch-cumprod-tangent-at-zero
  why: The forward-mode formula treats a zero factor apart, by steps that have no derivative.
  severity: serious
  op: cumulative_prod
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  dtypes: float64
  ways: [forward over forward, reverse over forward, autograd over dual numbers]
  where: x == 0
  explains:
    - {symptom: [nan for a number, zero for a number]}
    - {symptom: wrong value, returns: "abs(got - result) <= 4 * prod(maximum(abs(x), 1))"}

- id: torch-logcumsumexp-tangent-shifts-by-the-whole-lane
  why: >-
    The forward-mode formula subtracts the largest element of the whole lane and adds 1e-13 to its
    divisor, so the tangents before a dominant element are lost.
  severity: serious
  op: logcumsumexp
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  symptom: [wrong value, zero for a number, inaccurate]
  dtypes: float64
  ways: [forward mode, dual numbers]
  where: max(x) - min(x) > 15
  returns: 0 <= got < result

- id: torch-sinc-tangent-of-a-tangent-at-zero
  why: The slope at 0 is replaced by a constant, so its own slope is 0 where it is -pi ** 2 / 3.
  severity: serious
  op: sinc
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  symptom: zero for a number
  dtypes: float64
  order: 2
  ways: [forward over forward, forward over reverse]
  where: x == 0

- id: torch-bernoulli-entropy-tangent-cancels
  why: In forward mode the entropy's terms cancel at both ends, and at even odds.
  severity: slight
  op: bernoulli_entropy
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  symptom: [inaccurate, wrong value]
  dtypes: float64
  ways:
    [forward mode, dual numbers, forward over forward, reverse over forward, forward over reverse,
     autograd over dual numbers]
  explains:
    - variants: logits
      where: abs(z) >= 15
      returns: abs(got - result) <= 4 * eps * abs(z)
    - variants: logits
      where: abs(z) <= 1e-5
      returns: abs(got - result) <= eps
    - variants: main
      where: eps <= minimum(p, 1 - p) <= 1e-5
      returns: near(got, result, 64 * eps / minimum(p, 1 - p))

- id: torch-out-overlaps-unchecked
  why: >-
    They write to an `out` that overlaps the operand while they still read it, where elementwise ops
    refuse.
  severity: moderate
  op: [sum, nansum, mean, nanmean, prod, max, min, diff, tril, triu, solve_triangular]
  backends: torch-cpu
  versions: ">=2.13"
  check: value
  symptom: [wrong value, zero for a number]
  dtypes: [int64, float32, complex128]
  ways: overlap
  returns: isfinite(got)

- id: torch-vmap-takes-no-axes-for-all
  why: Under vmap an empty tuple of axes reduces over all of them, where the op reduces over none.
  severity: moderate
  op: [all, any]
  backends: torch-cpu
  versions: ">=2.13"
  check: shape
  symptom: wrong shape
  dtypes: [int64, float32, complex128]
  ways: vmap
  where: size(axis) == 0
  message: shape \(\)

- id: torch-vmap-solve-mistakes-a-vector
  why: >-
    The batching rule does not line up operands of different ranks, so beside a stack of matrices a
    vector is taken for a matrix, and a matrix does not broadcast.
  severity: serious
  op: solve
  backends: torch-cpu
  versions: ">=2.13"
  dtypes: [float32, complex128]
  ways: vmap
  where: ndim(x) != ndim(y) and maximum(ndim(x), ndim(y)) > 2
  explains:
    - {check: shape, symptom: wrong shape, message: shape}
    - {check: error, symptom: raises, message: Incompatible shapes of A and B|must match the size}

- id: torch-pow-tangent-takes-the-logarithm-of-the-base
  why: >-
    The forward-mode formula has a term in log(x) even where y has no tangent, and for a negative x
    the backward of that term is NaN.
  severity: serious
  op: [float_power, pow]
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  ways: [reverse over forward, autograd over dual numbers]
  where: x < 0

- id: torch-second-derivative-cancels
  why: The terms of the differentiated slope are far larger than their sum.
  severity: slight
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  order: 2
  explains:
    - op: expit
      where: abs(x) <= 1e-5
      returns: abs(got - result) <= 4 * eps
    - op: [gelu, mish, silu]
      where: x >= 4
      returns: abs(got - result) <= 64 * eps * minimum(x, 100) ** 3
    - op: tanhshrink
      where: abs(x) >= 7
      returns: abs(got - result) <= 8 * eps
    - op: hypot
      where: abs(x) >= 100 * abs(y) or abs(y) >= 100 * abs(x)
      returns: abs(got - result) <= 4 * eps / sqrt(x * x + y * y)

- id: torch-vmap-updates-a-copy-of-the-running-statistics
  why: >-
    The batching rule reshapes the running statistics. Where that takes a copy their update is lost,
    and one that is not batched is updated once for each member of the batch.
  severity: moderate
  op: [batch_norm, instance_norm]
  backends: torch-cpu
  versions: ">=2.13"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: float32
  ways: vmap
  where: momentum > 0
  returns: abs(got - result) <= 3 * momentum * (max(abs(means)) + max(variances) + 4 * max(x * x) + max(abs(x)))

- id: torch-cholesky-inverse-tangent
  why: The forward-mode formula gives wrong slopes, where the backward one is right.
  link: https://github.com/pytorch/pytorch/issues/196682
  severity: serious
  op: cholesky_inverse
  backends: torch-cpu
  versions: ">=2.13"
  dtypes: [float64, complex128]
  check: gradient
  symptom: [wrong value, zero for a number, inaccurate]
  ways:
    [forward mode, dual numbers, forward over forward, reverse over forward, forward over reverse,
     autograd over dual numbers]
  returns: isfinite(got) and abs(got - result) <= 100 * (1 + abs(result))

- id: torch-householder-tangent-of-a-tangent
  why: The tangent is right, but its own derivative is not that of two backward passes or of differences.
  severity: serious
  op: householder_product
  backends: torch-cpu
  versions: ">=2.13"
  dtypes: float64
  check: gradient
  symptom: wrong value
  ways: [forward over forward, reverse over forward, autograd over dual numbers]
  returns: isfinite(got)

- id: torch-binary-cross-entropy-tangent-by-target
  why: The backward of the tangent by the target writes to a tensor that stands for zeros.
  severity: serious
  op: binary_cross_entropy
  backends: torch-cpu
  versions: ">=2.13"
  dtypes: float64
  check: error
  symptom: raises
  ways: [forward over forward, reverse over forward, forward over reverse, autograd over dual numbers]
  message: ZeroTensors are immutable

- id: torch-norm-tangent-holds-its-statistics-fixed
  why: >-
    The forward-mode formula uses the mean and the deviation that the op saved, which have no
    derivative themselves, so a second derivative lacks their terms.
  link: https://github.com/pytorch/pytorch/issues/196700
  severity: serious
  op: [layer_norm, batch_norm, instance_norm]
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  symptom: [wrong value, zero for a number, inaccurate]
  dtypes: float64
  ways: [forward over forward, reverse over forward, autograd over dual numbers]
  returns: isfinite(got)

- id: torch-ignores-the-flag-of-a-negated-view
  why: >-
    They read or write the memory of a lazily negated view, such as `z.conj().imag`, as if it held
    the values.
  link: https://github.com/pytorch/pytorch/issues/178379
  severity: serious
  backends: torch-cpu
  versions: ">=2.13"
  check: value
  symptom: wrong value
  dtypes: float32
  layouts: negated
  explains:
    - {op: max_pool1d, returns: abs(got) <= max(abs(x))}
    - {op: solve_triangular, forms: out, returns: "near(got, -result, 1e-3)"}

- id: torch-vmap-expands-one-index
  why: Under vmap, `index_select` by a 0-d index repeats the slice along the whole axis.
  link: https://github.com/pytorch/pytorch/pull/194521
  severity: serious
  op: take
  backends: torch-cpu
  versions: ">=2.13"
  check: shape
  symptom: wrong shape
  dtypes: [int64, float32]
  variants: one_index
  ways: vmap
  where: ndim(indices) == 0
  message: shape \(2, 3, 4\)

- id: torch-cholesky-solve-tangent-takes-a-matrix-for-vectors
  why: >-
    The tangent is wrong where one right side is broadcast and has the shape of a batch of vectors.
    The backward is right.
  link: https://github.com/pytorch/pytorch/issues/196694
  severity: serious
  op: cho_solve
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  symptom: wrong value
  dtypes: float64
  ways: [forward mode, dual numbers]
  where: ndim(y) == 2 and ndim(x) == 3
  returns: isfinite(got)

- id: torch-svdvals-asserts-on-a-negated-out
  why: It does not return the `out` that it was given, on which the handling of negated views relies.
  severity: slight
  op: svdvals
  backends: torch-cpu
  versions: ">=2.13"
  check: error
  symptom: raises
  dtypes: [float32, complex128]
  layouts: negated
  message: INTERNAL ASSERT FAILED

- id: torch-triangle-in-place-on-an-expanded-receiver
  why: They do not refuse rows that share memory, so each row's zeros land in all the others.
  link: https://github.com/pytorch/pytorch/issues/165987
  severity: moderate
  op: [tril, triu]
  backends: torch-cpu
  versions: ">=2.13"
  check: value
  symptom: [wrong value, zero for a number]
  dtypes: [int64, float32, complex128]
  ways: expanded receiver
  returns: got == 0

- id: torch-logcumsumexp-third-derivative-is-nan
  why: >-
    Where the upstream gradient depends on the result, the third derivative is NaN at everyday
    values. That of the logarithm of a running sum is finite.
  severity: slight
  op: logcumsumexp
  backends: torch-cpu
  versions: ">=2.13"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  order: 3
  where: isfinite(x)
