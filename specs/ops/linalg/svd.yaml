like: factorization
inputs: matrix_inputs.rectangular
oracle: decompositions.svd
args: {x: array, full_matrices: [true, false]}
returns: {u: same, s: real, vh: same}
tolerance: {bound: backward_error.spectrum_bound}
relations: decompositions.svd_fits
checks: [promotion, errors]
numpy: np.linalg.svd(x, full_matrices)
torch:
  call: torch.linalg.svd(x, full_matrices)
  forms: {out: "torch.linalg.svd(x, full_matrices, out=out)"}
array-api: xp.linalg.svd(x, full_matrices=full_matrices)
also:
  recomposed:
    like: recomposed
    torch: "(lambda u, s, vh: u * s**3 @ vh)(*torch.linalg.svd(x, False))"
    jax: "(lambda u, s, vh: u * s**3 @ vh)(*jnp.linalg.svd(x, False))"
