like: transcendental
oracle: elementary.exp2
formula: exp2(x)
tolerance: {ulp: 4.5, complex: {ulp: 8, norm: true, bound: elementary.complex_exp2_bound}}
numpy: {forms: {scipy: {call: special.exp2(x), lacks: [integral, half, complex]}}}
torch: {forms: {alias: torch.special.exp2(x)}}
array-api: null
differs:
  - for: jax
    dtypes: float
    tolerance: {float16: 14, bfloat16: 101, float32: 68.5, float64: 719}
    source: "JAX's table of maximum errors: https://github.com/jax-ml/jax/blob/031068b/docs/accuracy.md"
