like: activation
oracle: activations.elu
formula: elu(x, alpha)
args: {x: array, alpha: [1.0, 0.3, -2.0]}
torch:
  call: F.elu(x, alpha)
  forms: {inplace: "F.elu_(x, alpha)"}
jax: jax.nn.elu(x, alpha)
