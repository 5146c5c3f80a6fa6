like: factorization
inputs: matrix_inputs.hermitian
oracle: decompositions.eigh
returns: {eigenvalues: real, eigenvectors: same}
tolerance: {bound: backward_error.spectrum_bound}
relations: decompositions.eigh_fits
also:
  triangle:
    inputs: matrix_inputs.one_triangle
    oracle: decompositions.eigh_of_triangle
    args: {x: array, triangle: [L, U]}
    tolerance: {bound: decompositions.triangle_bound}
    relations: []
    numpy: np.linalg.eigh(x, triangle)
    torch: torch.linalg.eigh(x, triangle)
    jax: jnp.linalg.eigh(x, triangle, symmetrize_input=False)
  nan:
    like: spoilt-matrix
    numpy: np.linalg.eigh(x)[0]
    # torch promises nothing here: https://github.com/pytorch/pytorch/issues/85950
    torch: null
    array-api: xp.linalg.eigh(x)[0]
  recomposed:
    like: recomposed
    inputs: recomposed.hermitian
    torch: "(lambda w, v: v * w**3 @ v.mH)(*torch.linalg.eigh(x))"
    jax: "(lambda w, v: v * w**3 @ v.conj().T)(*jnp.linalg.eigh(x))"
