like: normalizer
oracle: softmax.log_softmax
formula: log_softmax(x, axis)
tolerance: {ulp: 4, bound: shares.logarithm_bound}
also:
  # The result for a dominant element is tiny, and well-conditioned. The usual log(sum) gives 0,
  # which the terms above accept.
  dominated:
    args: {x: distributions.dominated}
    dtypes: [float32, float64]
    longest: 33
    checks: []
    tolerance: {ulp: 4, bound: shares.dominated_bound}
    numpy: special.log_softmax(x, axis=-1)
    torch: torch.log_softmax(x, -1)
