like: factorization
inputs: matrix_inputs.rectangular
oracle: decompositions.svdvals
returns: real
tolerance: {bound: backward_error.spectrum_bound}
relations: decompositions.descending
cupy: cp.linalg.svd(x, compute_uv=False)
also:
  nan: {like: spoilt-matrix, cupy: "cp.linalg.svd(x, compute_uv=False)"}
