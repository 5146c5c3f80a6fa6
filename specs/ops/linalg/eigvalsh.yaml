like: factorization
inputs: factorizations.hermitian
oracle: decompositions.eigvalsh
returns: real
tolerance: {bound: matrix_errors.spectrum}
relations: residuals.ascending
also:
  triangle:
    inputs: factorizations.one_triangle
    oracle: decompositions.eigvalsh_of_triangle
    args: {x: array, triangle: [L, U]}
    tolerance: {bound: matrix_errors.one_triangle}
    numpy: np.linalg.eigvalsh(x, triangle)
    torch: torch.linalg.eigvalsh(x, triangle)
    jax: jnp.linalg.eigvalsh(x, triangle, symmetrize_input=False)
  # torch promises nothing here: https://github.com/pytorch/pytorch/issues/85950
  nan: {like: spoilt-matrix, torch: null}
