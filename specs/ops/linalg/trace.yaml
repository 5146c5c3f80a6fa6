like: product
args: {x: array}
returns: accumulated
inf: oracle
numpy: {call: np.trace(x), forms: {method: x.trace()}}
torch: {call: torch.trace(x), forms: {method: x.trace()}}
also:
  stacked:
    args: {x: array, offset: value}
    numpy: {call: "np.trace(x, offset, -2, -1)", forms: {linalg: "np.linalg.trace(x, offset=offset)"}}
    cupy: cp.trace(x, offset, -2, -1)
    array-api: xp.linalg.trace(x, offset=offset)
