like: special
oracle: erf.erfinv
points: [0.999, 0.999999, 0.999999999999]
differs:
  - for: jax
    tolerance: {float32: 65, float64: 500000}
    source: https://github.com/jax-ml/jax/blob/031068b03451af03f8797eee4c0e0a228fbbd6de/docs/accuracy.md
