like: ranked
args:
  x: array
  axis: axis | none
  q: [0.5, 0.75, 0.3, 0.0, 1.0]
  method: [linear, midpoint]
  keepdims: [false, true]
returns: quotient
nan: omit
tolerance: {bound: quantiles.interpolation}
numpy:
  forms: {percent: "np.nanpercentile(x, 100 * q, axis=axis, method=method, keepdims=keepdims)"}
cupy: null
also:
  picked:
    like: ranked
    args: {x: array, axis: axis, q: [0.3, 0.5], method: [nearest, lower, higher], keepdims: [false]}
    dtypes: [int64, float16, float32, float64]
    returns: same
    nan: omit
    cupy: null
    longest: 4099
    checks: []
    jax: {call: "jnp.$op(x, q, axis=axis, method=method)", returns: quotient}
  typed:
    args: {x: array, axis: axis, q: [0.5, 0.75], method: [linear]}
    dtypes: [float16, float32]
    longest: 4099
    checks: []
    numpy: np.nanquantile(x, np.asarray(q, x.dtype), axis=axis, method=method)
    cupy: null
