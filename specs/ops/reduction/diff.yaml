inputs: lanes
args: {x: array, axis: axis, n: [1, 2]}
dtypes: all
returns: same
nan: {complex: unspecified}
oracle: sums.differences
tolerance: {bound: sums.differences_bound}
checks: [promotion, errors, gradient]
numpy:
  call: np.diff(x, n=n, axis=axis)
  forms: {prepend: {call: "np.diff(x[..., 1:], n, prepend=x[..., :1])", when: {axis: -1}}}
torch:
  call: torch.diff(x, n=n, dim=axis)
  forms:
    method: x.diff(n=n, dim=axis)
    out: torch.diff(x, n=n, dim=axis, out=out)
    append: {call: "torch.diff(x[..., :-1], n, append=x[..., -1:])", when: {axis: -1}}
array-api: xp.diff(x, n=n, axis=axis)
