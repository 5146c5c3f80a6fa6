like: factorization
inputs: matrix_inputs.determinants
oracle: determinants.det
tolerance: {bound: determinants.det_bound, norm: true}
torch: {forms: {method: x.det()}}
also:
  nan: {like: spoilt-matrix, oracle: decompositions.any_number, returns: same}
