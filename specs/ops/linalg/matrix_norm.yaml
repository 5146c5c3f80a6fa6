like: factorization
inputs: matrix_inputs.norms
oracle: norms.matrix_norm
args: {x: array, keepdims: [false, true], ord: [fro, 1, 2, inf, nuc, -1, -2, -inf]}
returns: real
tolerance: {bound: norms.matrix_norm_bound}
numpy:
  call: np.linalg.matrix_norm(x, ord=ord, keepdims=keepdims)
  forms: {norm: "np.linalg.norm(x, ord, (-2, -1), keepdims)"}
torch:
  call: torch.linalg.matrix_norm(x, ord, keepdim=keepdims)
  forms: {out: "torch.linalg.matrix_norm(x, ord, keepdim=keepdims, out=out)"}
cupy: cp.linalg.norm(x, ord, (-2, -1), keepdims)
array-api: xp.linalg.matrix_norm(x, ord=ord, keepdims=keepdims)
