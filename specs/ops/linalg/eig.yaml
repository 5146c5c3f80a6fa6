like: factorization
inputs: general_factors.spectra
oracle: general_factors.$op
returns: {eigenvalues: complex, eigenvectors: complex}
tolerance: exact
relations: [general_factors.are_eigenvalues, general_factors.are_eigenvectors]
checks: [promotion, errors]
imports: {scipy: import scipy.linalg}
# NumPy documents a real result where every eigenvalue is real.
numpy:
  returns: {eigenvalues: unspecified, eigenvectors: unspecified}
  forms: {numpy-scipy: scipy.linalg.eig(x)}
  declines: does not support zero-size batches  # as SciPy documents
array-api: null
also:
  recomposed:
    like: recomposed
    inputs: recomposed.separated
    returns: complex
    torch: "(lambda w, v: v * (w * w * w) @ torch.linalg.inv(v))(*torch.linalg.eig(x))"
