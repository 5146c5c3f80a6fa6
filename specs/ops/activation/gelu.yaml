like: activation
oracle: activations.gelu
formula: gelu(x)
tolerance: {ulp: 8, bound: activations.gelu_bound}
torch: {forms: {inplace: null}}
jax: jax.nn.gelu(x, approximate=False)
also:
  tanh:
    oracle: activations.gelu_tanh
    torch: F.gelu(x, approximate="tanh")
    jax: jax.nn.gelu(x, approximate=True)
