like: factorization
inputs: matrix_inputs.definite
args: {x: array, upper: [false, true]}
relations: solvers.cholesky_fits
numpy: np.linalg.cholesky(x, upper=upper)
torch:
  call: torch.linalg.cholesky(x, upper=upper)
  forms: {out: "torch.linalg.cholesky(x, upper=upper, out=out)"}
cupy: {call: {call: cp.linalg.cholesky(x), when: {upper: false}}}
array-api: xp.linalg.cholesky(x, upper=upper)
differs:
  - for: cupy
    oracle: solvers.cholesky_unchecked
    source: "cupy.linalg.cholesky, Warning: invalid results are detected only under cupyx.errstate"
  - for: jax
    oracle: solvers.cholesky_unchecked
    source: "jax.numpy.linalg.cholesky: a matrix that is not positive definite gives NaN entries"
