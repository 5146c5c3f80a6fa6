# An op on a stack of matrices that LAPACK, or its like, factorizes.
inputs: matrix_inputs.square
oracle: solvers.$op
args: {x: array}
dtypes: [float32, float64, complex]
returns: same
signed_zero: unspecified
tolerance: {bound: solvers.$op_bound, norm: true}
checks: [promotion, errors, gradient]
numpy: {call: np.linalg.$op(x)}
torch: {call: torch.linalg.$op(x), forms: {out: "torch.linalg.$op(x, out=out)"}}
array-api: xp.linalg.$op(x)
