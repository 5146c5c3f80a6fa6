like: transcendental
oracle: elementary.atan
formula: atan(x)
numpy: {name: arctan, forms: {alias: np.atan(x)}}
torch: {forms: {alias: torch.arctan(x), inplace-alias: x.arctan_()}}
differs:
  - for: jax
    dtypes: float32
    tolerance: 5.5
    source: "JAX's table of maximum errors: https://github.com/jax-ml/jax/blob/031068b/docs/accuracy.md"
