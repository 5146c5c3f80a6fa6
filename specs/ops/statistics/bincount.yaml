inputs: binning_inputs.labels
args: {x: array, minlength: [0, 7]}
dtypes: int
returns: int64
oracle: binning.bincount
checks: promotion
numpy: np.bincount(x, minlength=minlength)
torch:
  call: torch.bincount(x, minlength=minlength)
  forms: {method: "x.bincount(minlength=minlength)"}
differs:
  - for: jax
    dtypes: signed
    oracle: binning.bincount_clipped
    source: "jax.numpy.bincount: negative values are clipped to zero"
also:
  weighted:
    inputs: binning_inputs.weighted_labels
    args: {x: "array[int64]", weights: array}
    dtypes: [float32, float64]
    returns: same
    signed_zero: unspecified
    oracle: binning.totals
    tolerance: {bound: binning.totals_bound}
    numpy: {call: "np.bincount(x, weights)", returns: float64}
    torch: torch.bincount(x, weights)
    jax: jnp.bincount(x, weights)
