like: activation
oracle: activations.gelu
args: {x: array, approximate: [none, tanh]}
tolerance: {ulp: 8, bound: activations.gelu_bound}
torch: F.gelu(x, approximate=approximate)
jax: jax.nn.gelu(x, approximate=approximate == "tanh")
