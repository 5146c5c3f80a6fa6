like: reduction
returns: accumulated
nan: {real: propagate, complex: oracle}
signed_zero: unspecified  # a sum may start from +0 or from its first term
oracle: sums.total
formula: sum(x, axis, keepdims=keepdims)
longest: 20000000
tolerance: {bound: sums.total_bound}
differs:
  - for: numpy
    dtypes: [float16, float8]
    tolerance: {bound: sums.total_in_own_precision}
    source: "numpy.sum, dtype: the accumulator has the input's dtype by default"
also:
  wider:
    args: {x: array, axis: axis | none, dtype: [float64]}
    dtypes: [int32, float16, float32]
    returns: dtype
    longest: 1027
    checks: []
    numpy: np.sum(x, axis=axis, dtype=dtype)
    torch: torch.sum(x, dim=axis, dtype=dtype)
  masked:
    args: {x: array, where: "array[bool]", axis: axis | none}
    dtypes: [int32, float32]
    longest: 131
    checks: []
    numpy: np.sum(x, axis=axis, where=where)
    cupy: null
