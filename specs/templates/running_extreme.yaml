# The largest or the smallest value so far along each lane, and where it is.
inputs: lanes
args: {x: array, axis: axis}
dtypes: real
returns: {values: same, indices: int64}
nan: propagate
signed_zero: unspecified
tolerance: exact
relations: [positions.point_at_values, selection.lie_behind]
checks: [promotion, errors, gradient, nan_policy]
numpy: {call: "np.$name.accumulate(x, axis=axis)", gives: values}
torch:
  call: torch.$op(x, axis)
  forms:
    method: x.$op(axis)
    out: torch.$op(x, axis, out=out)
jax: {call: "jax.lax.$op(x, axis + x.ndim * (-x.ndim <= axis < 0))", gives: values, lacks: bool}
cupy: null
