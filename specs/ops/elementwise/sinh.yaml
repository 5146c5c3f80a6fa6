like: transcendental
oracle: elementary.sinh
formula: sinh(x)
differs:
  - for: jax
    dtypes: [float32, float64]
    tolerance: {float32: 25, float64: 496}
    source: "JAX's table of maximum errors: https://github.com/jax-ml/jax/blob/031068b/docs/accuracy.md"
