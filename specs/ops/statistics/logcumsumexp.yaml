like: normalizer
longest: 1027
oracle: logsumexp.logcumsumexp
nan: oracle
casting: reduction
tolerance: {ulp: 2, bound: logsumexp.logcumsumexp_bound}
numpy: np.logaddexp.accumulate(x, axis=axis)
torch: {forms: {out: "torch.logcumsumexp(x, axis, out=out)", functional: null, alias: null}}
jax: {call: "jax.lax.cumlogsumexp(x, axis=axis + x.ndim if axis < 0 else axis)", forms: {alias: null}}
cupy: null
