# A quantile of each lane.
inputs: lanes
dtypes: [int, float]
nan: propagate
signed_zero: unspecified
oracle: quantiles.quantile
checks: [promotion, errors, gradient, nan_policy]
numpy:
  call: np.$name(x, q, axis=axis, method=method, keepdims=keepdims)
  forms:
    out: np.$name(x, q, axis=axis, method=method, keepdims=keepdims, out=out)
torch:
  call: torch.$name(x, q, axis, keepdims, interpolation=method)
  lacks: [int, half]
  forms:
    method: x.$name(q, axis, keepdims, interpolation=method)
    out: torch.$name(x, q, axis, keepdims, interpolation=method, out=out)
    several: torch.$name(x, torch.tensor([1, q], dtype=x.dtype, device=x.device), axis, keepdims, interpolation=method)[1]
