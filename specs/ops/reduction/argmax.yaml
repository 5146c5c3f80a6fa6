like: reduction
args: {x: array, axis: axis | none, keepdims: [false, true]}
dtypes: real
returns: int64
oracle: extremes.argmax
longest: 20000000
casting: unspecified
checks: [promotion, errors, nan_policy]
torch:
  forms:
    indexed: {call: "torch.max(x, axis, keepdims).indices", when: {axis: int}}
