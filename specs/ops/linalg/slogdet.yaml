like: factorization
inputs: matrix_inputs.pivots
oracle: determinants.slogdet
returns: {logabsdet: real, sign: same}
tolerance: {bound: determinants.slogdet_bound, norm: true}
numpy:
  gives: [sign, logabsdet]
  forms: {logarithm: {call: "np.linalg.slogdet(x)[1]", gives: logabsdet}}
torch:
  gives: [sign, logabsdet]
  forms: {logarithm: {call: "torch.linalg.slogdet(x)[1]", gives: logabsdet}}
array-api: {call: xp.linalg.slogdet(x), gives: [sign, logabsdet]}
also:
  nan:
    like: spoilt-matrix
    oracle: decompositions.any_number
    numpy: np.linalg.slogdet(x)[1]
    torch: torch.linalg.slogdet(x)[1]
    array-api: xp.linalg.slogdet(x)[1]
