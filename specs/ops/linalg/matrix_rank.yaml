like: factorization
inputs: matrix_inputs.cutoffs
oracle: ranks.matrix_rank
args: {x: array, rtol: [null, 0.01]}
returns: int64
tolerance: exact
checks: [promotion, errors]
numpy: np.linalg.matrix_rank(x, rtol=rtol)
torch: {call: "torch.linalg.matrix_rank(x, rtol=rtol)", forms: {out: null}}
cupy: {call: {call: cp.linalg.matrix_rank(x), when: {rtol: [null]}}}
array-api: xp.linalg.matrix_rank(x, rtol=rtol)
