like: factorization
inputs: general_factors.spectra
oracle: decompositions.any_spectrum
returns: {eigenvalues: complex}
tolerance: exact
relations: general_factors.are_eigenvalues
checks: [promotion, errors]
imports: {scipy: import scipy.linalg}
# NumPy documents a real result where every eigenvalue is real.
numpy:
  returns: {eigenvalues: unspecified}
  forms: {numpy-scipy: scipy.linalg.eigvals(x)}
  declines: does not support zero-size batches  # as SciPy documents
array-api: null
also:
  recomposed:
    like: recomposed
    inputs: recomposed.separated
    returns: complex
    torch: (torch.linalg.eigvals(x) ** 3).sum()
    jax: (jnp.linalg.eigvals(x) ** 3).sum()
