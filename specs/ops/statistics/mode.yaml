inputs: lanes
args: {x: array, axis: axis, keepdims: [false, true]}
dtypes: real
returns: {values: same, indices: int64, counts: int64}
nan: propagate
signed_zero: unspecified
oracle: selection.mode
tolerance: exact
relations: positions.point_at_values
checks: [promotion, errors, nan_policy]
numpy: {call: "stats.mode(x, axis, keepdims=keepdims)", gives: [values, counts], lacks: bool}
torch:
  call: torch.mode(x, axis, keepdims)
  gives: [values, indices]
  forms: {method: "x.mode(axis, keepdims)", out: "torch.mode(x, axis, keepdims, out=out)"}
cupy: null
differs:
  - {for: numpy, nan: as_value, source: "scipy.stats.mode, Notes: all NaNs count as one value"}
  - {for: jax, nan: as_value, source: "jax.scipy.stats.mode: it implements scipy.stats.mode"}
also:
  omit:
    dtypes: float
    nan: omit
    longest: 1027
    checks: []
    numpy:
      call: stats.mode(x, axis, nan_policy="omit", keepdims=keepdims)
      gives: [values, counts]
    cupy: null
    jax: null
  raise:
    dtypes: float
    nan: raise
    longest: 1027
    checks: []
    numpy:
      call: stats.mode(x, axis, nan_policy="raise", keepdims=keepdims)
      gives: [values, counts]
    cupy: null
    jax: null
