like: reduction
returns: int64
nan: as_value
oracle: counts.count_nonzero
longest: 20000000
checks: [promotion, errors, nan_policy]
numpy: {forms: {method: null, out: null}}
torch:
  call: {call: "torch.count_nonzero(x, dim=axis)", when: {keepdims: false}}
  forms: {method: {call: "x.count_nonzero(dim=axis)", when: {keepdims: false}}, out: null}
cupy: {call: {call: "cp.count_nonzero(x, axis=axis)", when: {keepdims: false}}}
