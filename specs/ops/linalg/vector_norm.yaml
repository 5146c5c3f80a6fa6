inputs: lanes
oracle: norms.vector_norm
args: {x: array, axis: axis | axes | none, keepdims: [false, true], ord: [2, 1, inf, 3, 0, -inf, -1]}
dtypes: inexact
returns: real
inf: {complex: unspecified}
longest: 70001
tolerance: {bound: norms.vector_norm_bound}
checks: [promotion, errors, gradient]
numpy:
  call: np.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=ord)
  forms: {norm: {call: "np.linalg.norm(x, ord, axis, keepdims)", when: {axis: int}}}
torch:
  call: torch.linalg.vector_norm(x, ord, axis, keepdims)
  forms: {out: "torch.linalg.vector_norm(x, ord, axis, keepdims, out=out)"}
cupy: {call: {call: "cp.linalg.norm(x, ord, axis, keepdims)", when: {axis: int}}}
array-api: xp.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=ord)
