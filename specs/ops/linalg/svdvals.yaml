like: factorization
inputs: factorizations.rectangular
oracle: decompositions.svdvals
returns: real
tolerance: {bound: matrix_errors.spectrum}
relations: residuals.descending
cupy: cp.linalg.svd(x, compute_uv=False)
also:
  nan: {like: spoilt-matrix, cupy: "cp.linalg.svd(x, compute_uv=False)"}
