like: reduction
args: {x: distributions.scores, axis: axis | axes | none, keepdims: [false, true]}
dtypes: float
longest: 70001
signed_zero: unspecified
oracle: logsumexp.logsumexp
formula: logsumexp(x, axis, keepdims)
tolerance: {ulp: 2, bound: shares.logarithm_bound}
numpy: special.logsumexp(x, axis=axis, keepdims=keepdims)
torch:
  call: {call: "torch.logsumexp(x, axis, keepdims)", when: {axis: [int, tuple]}}
  forms:
    method: {call: "x.logsumexp(axis, keepdims)", when: {axis: [int, tuple]}}
    out: {call: "torch.logsumexp(x, axis, keepdims, out=out)", when: {axis: [int, tuple]}}
array-api: null
also:
  weighted:
    args: {x: distributions.logits, b: distributions.probabilities}
    longest: 131
    checks: []
    oracle: logsumexp.weighted_logsumexp
    tolerance: {ulp: 2, bound: logsumexp.weighted_logsumexp_bound}
    numpy: special.logsumexp(x, axis=-1, b=b)
  signed:
    args: {x: distributions.logits, b: distributions.signed_weights}
    dtypes: [float32, float64]
    returns: {result: same, sign: same}
    longest: 33
    checks: []
    oracle: logsumexp.signed_logsumexp
    tolerance: {ulp: 2, bound: logsumexp.weighted_logsumexp_bound}
    numpy: special.logsumexp(x, axis=-1, b=b, return_sign=True)
    cupy: null
  # The result is tiny, and well-conditioned. The usual log(sum) gives 0, which the main terms accept.
  dominated:
    args: {x: distributions.dominated}
    dtypes: [float32, float64]
    longest: 33
    checks: []
    tolerance: {ulp: 4, bound: shares.dominated_bound}
    numpy: special.logsumexp(x, axis=-1)
    torch: torch.logsumexp(x, -1)
