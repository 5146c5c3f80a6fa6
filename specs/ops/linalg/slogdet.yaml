like: factorization
inputs: factorizations.determinants
returns: {logabsdet: real, sign: same}
numpy:
  gives: [sign, logabsdet]
  forms: {logarithm: {call: "np.linalg.slogdet(x)[1]", gives: logabsdet}}
torch:
  gives: [sign, logabsdet]
  forms: {logarithm: {call: "torch.linalg.slogdet(x)[1]", gives: logabsdet}}
array-api: {call: xp.linalg.slogdet(x), gives: [sign, logabsdet]}
