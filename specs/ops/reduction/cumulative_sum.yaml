like: scan
signed_zero: unspecified  # as for sum
oracle: sums.running_total
formula: cumsum(x, axis)
tolerance: {bound: sums.running_total_bound}
numpy: {name: cumsum}
torch: {name: cumsum}
differs:
  - for: numpy
    dtypes: [float16, float8]
    tolerance: {bound: sums.running_total_in_own_precision}
    source: "numpy.cumsum, dtype: the accumulator has the input's dtype by default"
  - for: jax
    dtypes: int
    forms: [alias, method]
    returns: same
    source: "jax.numpy.cumsum, dtype: by default that of the input"
also:
  wider:
    args: {x: array, axis: axis, dtype: [float64], include_initial: [false]}
    dtypes: [int32, float16, float32]
    returns: dtype
    longest: 1027
    checks: []
    numpy: np.cumsum(x, axis=axis, dtype=dtype)
    torch: torch.cumsum(x, dim=axis, dtype=dtype)
