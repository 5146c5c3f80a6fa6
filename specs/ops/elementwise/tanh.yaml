like: transcendental
oracle: elementary.tanh
formula: tanh(x)
differs:
  - for: jax
    dtypes: [float32, float64]
    tolerance: {float32: 5, float64: 7}
    source: "JAX's table of maximum errors: https://github.com/jax-ml/jax/blob/031068b/docs/accuracy.md"
