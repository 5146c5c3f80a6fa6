like: reduction
returns: quotient
inf: {complex: unspecified}
signed_zero: unspecified
oracle: moments.mean
formula: mean(x, axis, keepdims=keepdims)
longest: 20000000
# Beyond the sum: rounding n, its reciprocal, and the product.
tolerance: {ulp: 3, bound: moments.mean_bound, norm: true}
torch: {lacks: integral}
differs:
  - for: numpy
    dtypes: float8
    tolerance: {ulp: 3, bound: moments.mean_in_own_precision}
    source: "numpy.mean, Notes: the mean is computed in the precision that the input has"
also:
  wider:
    args: {x: array, axis: axis | none, dtype: [float64]}
    dtypes: [int32, float16, float32]
    returns: dtype
    longest: 1027
    checks: []
    numpy: np.mean(x, axis=axis, dtype=dtype)
    torch: torch.mean(x, dim=axis, dtype=dtype)
  masked:
    args: {x: array, where: "array[bool]", axis: axis | none}
    dtypes: [int32, float32]
    longest: 131
    checks: []
    numpy: np.mean(x, axis=axis, where=where)
    cupy: null
