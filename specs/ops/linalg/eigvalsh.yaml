like: factorization
inputs: matrix_inputs.hermitian
oracle: decompositions.eigvalsh
returns: real
tolerance: {bound: backward_error.spectrum_bound}
relations: decompositions.ascending
also:
  triangle:
    inputs: matrix_inputs.one_triangle
    oracle: decompositions.eigvalsh_of_triangle
    args: {x: array, triangle: [L, U]}
    tolerance: {bound: decompositions.triangle_bound}
    numpy: np.linalg.eigvalsh(x, triangle)
    torch: torch.linalg.eigvalsh(x, triangle)
    jax: jnp.linalg.eigvalsh(x, triangle, symmetrize_input=False)
  # torch promises nothing here: https://github.com/pytorch/pytorch/issues/85950
  nan: {like: spoilt-matrix, torch: null}
