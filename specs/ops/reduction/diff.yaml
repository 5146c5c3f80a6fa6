inputs: lanes
args: {x: array, axis: axis, n: [1, 2]}
dtypes: all
returns: same
oracle: totals.differences
tolerance: {bound: accumulation.differences}
checks: [promotion, errors, gradient]
numpy: np.diff(x, n=n, axis=axis)
torch:
  call: torch.diff(x, n=n, dim=axis)
  forms: {method: "x.diff(n=n, dim=axis)", out: "torch.diff(x, n=n, dim=axis, out=out)"}
array-api: xp.diff(x, n=n, axis=axis)
