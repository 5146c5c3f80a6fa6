# An op that turns each lane into one value.
inputs: lanes
args: {x: array, axis: axis | axes | none, keepdims: [false, true]}
dtypes: all
returns: same
nan: propagate
casting: reduction
tolerance: exact
checks: [promotion, casting, errors, gradient, nan_policy]
numpy:
  call: np.$name(x, axis=axis, keepdims=keepdims)
  forms:
    method: x.$name(axis=axis, keepdims=keepdims)
    out: np.$name(x, axis=axis, keepdims=keepdims, out=out)
torch:
  call: torch.$name(x, dim=axis, keepdim=keepdims)
  forms:
    method: x.$name(dim=axis, keepdim=keepdims)
    out: torch.$name(x, dim=axis, keepdim=keepdims, out=out)
array-api: xp.$op(x, axis=axis, keepdims=keepdims)
