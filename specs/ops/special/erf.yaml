like: special
oracle: erf.erf
formula: erf(x)
signed_zero: oracle
tolerance: 4.5 # As for the elementary functions.
differs:
  - for: jax
    tolerance: {float32: 7}
    source: https://github.com/jax-ml/jax/blob/031068b03451af03f8797eee4c0e0a228fbbd6de/docs/accuracy.md
