like: factorization
inputs: matrix_inputs.powers
args: {x: array, n: [3, -1, 2, 0, 5, -3, 1, 8, 4]}
dtypes: [int32, int64, uint8, float32, float64, complex]
# The first power may be x itself.
numpy: {call: "np.linalg.matrix_power(x, n)", views: true}
torch:
  call: torch.linalg.matrix_power(x, n)
  forms: {out: "torch.linalg.matrix_power(x, n, out=out)"}
array-api: {call: "xp.linalg.matrix_power(x, n)", views: true}
