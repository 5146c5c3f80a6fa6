like: factorization
inputs: matrix_inputs.cutoffs
oracle: ranks.pinv
args: {x: array, rtol: [null, 0.01]}
tolerance: {bound: ranks.pinv_bound, norm: true}
numpy: np.linalg.pinv(x, rtol=rtol)
torch:
  call: torch.linalg.pinv(x, rtol=rtol)
  forms: {out: "torch.linalg.pinv(x, rtol=rtol, out=out)"}
cupy: cp.linalg.pinv(x, rtol or 1e-15)
array-api: xp.linalg.pinv(x, rtol=rtol)
