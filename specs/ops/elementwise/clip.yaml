like: unary
args: {x: array, min: array, max: array}
dtypes: [int, float]
oracle: comparisons.clip
numpy:
  call: np.clip(x, min, max)
  forms: {method: "x.clip(min, max)", out: "np.clip(x, min, max, out=out)"}
torch:
  call: torch.clamp(x, min, max)
  forms: {method: "x.clip(min, max)", inplace: "x.clamp_(min, max)", out: "torch.clamp(x, min, max, out=out)"}
array-api: null
also:
  scalars:
    args: {x: array, min: scalar, max: scalar}
    numpy: np.clip(x, min, max)
    torch: {call: "torch.clamp(x, min, max)", forms: {inplace: "x.clamp_(min, max)"}}
  lower:
    args: {x: array, min: array | scalar}
    oracle: comparisons.maximum
    numpy: np.clip(x, min, None)
    torch: {call: "torch.clamp(x, min=min)", forms: {alias: "torch.clamp_min(x, min)"}}
  upper:
    args: {x: array, max: array | scalar}
    oracle: comparisons.minimum
    numpy: np.clip(x, None, max)
    torch: {call: "torch.clamp(x, max=max)", forms: {alias: "torch.clamp_max(x, max)"}}
  standard:  # the Array API defines neither crossed limits nor limits of another dtype
    domain: comparisons.ordered_limits
    checks: [errors]
    array-api: xp.clip(x, min, max)
