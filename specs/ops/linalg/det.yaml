like: factorization
inputs: factorizations.determinants
torch: {forms: {method: x.det()}}
also:
  nan: {like: spoilt-matrix, oracle: decompositions.any_number, returns: same}
