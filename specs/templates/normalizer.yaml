# An op that turns each lane of logits into a distribution.
inputs: lanes
args: {x: distributions.scores, axis: axis}
dtypes: float
longest: 70001
returns: same
nan: propagate
signed_zero: unspecified
checks: [promotion, errors, gradient, nan_policy]
numpy: special.$op(x, axis=axis)
torch:
  call: torch.$op(x, axis)
  forms:
    method: x.$op(axis)
    functional: F.$op(x, dim=axis)
    alias: torch.special.$op(x, axis)
jax:
  call: jax.nn.$op(x, axis=axis)
  forms:
    alias: special.$op(x, axis=axis)
