like: transcendental
oracle: elementary.expm1
formula: expm1(x)
tolerance: {ulp: 4.5, complex: {ulp: 8, bound: elementary.expm1_bound}}
numpy: {forms: {scipy: {call: special.expm1(x), lacks: [integral, half]}}}
torch: {forms: {alias: torch.special.expm1(x)}}
differs:
  - for: jax
    dtypes: float32
    tolerance: 6.5
    source: "JAX's table of maximum errors: https://github.com/jax-ml/jax/blob/031068b/docs/accuracy.md"
