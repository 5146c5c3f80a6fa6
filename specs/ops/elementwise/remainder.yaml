like: division
oracle: quotients.remainder
gradient: quotients.remainder_slope
operator: mod
numpy: {forms: {divmod: "np.divmod(x, y)[1]"}}
torch: {call: {call: "torch.remainder(x, y)", scalars: [x, y]}}
differs:
  - for: jax
    dtypes: float
    tolerance: {bound: quotients.flushed_rest}
    source: "XLA treats subnormals as zero: https://github.com/jax-ml/jax/issues/16200"
