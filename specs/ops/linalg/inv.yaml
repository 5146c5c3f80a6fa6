like: factorization
relations: solvers.inverts
differs:
  - for: cupy
    oracle: solvers.inv_unchecked
    source: "cupy.linalg.inv, Warning: invalid results are detected only under cupyx.errstate"
  - for: jax
    oracle: solvers.inv_unchecked
    source: "jax.numpy.linalg.solve, which inv calls: a singular matrix gives nan or inf values"
