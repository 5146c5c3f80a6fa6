like: ranked
args:
  x: array
  axis: axis | none
  q: [0.5, 0.75, 0.3, 0.0, 1.0]
  method: [linear, midpoint]
  keepdims: [false, true]
returns: quotient
tolerance: {bound: quantiles.interpolation}
numpy:
  forms: {percent: "np.percentile(x, 100 * q, axis=axis, method=method, keepdims=keepdims)"}
also:
  picked:
    like: ranked
    args: {x: array, axis: axis, q: [0.3, 0.5], method: [nearest, lower, higher], keepdims: [false]}
    dtypes: [int64, float16, float32, float64]
    returns: same
    longest: 4099
    checks: []
    jax: {call: "jnp.$op(x, q, axis=axis, method=method)", returns: quotient}
  estimated:
    like: ranked
    args:
      x: array
      axis: axis
      q: [0.25, 0.0, 1.0]
      method: [hazen, weibull, median_unbiased, normal_unbiased, interpolated_inverted_cdf,
               inverted_cdf, averaged_inverted_cdf, closest_observation]
      keepdims: [false]
    dtypes: float64
    tolerance: {bound: quantiles.interpolation}
    longest: 131
    checks: []
    torch: null
    jax: null
    cupy: null
  typed:
    args: {x: array, axis: axis, q: [0.5, 0.75], method: [linear]}
    dtypes: [float16, float32]
    longest: 4099
    checks: []
    numpy: np.quantile(x, np.asarray(q, x.dtype), axis=axis, method=method)
