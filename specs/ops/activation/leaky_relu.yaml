like: activation
oracle: activations.leaky_relu
formula: leaky_relu(x, negative_slope)
args: {x: array, negative_slope: [0.01, 0.2, 3.0, -0.5]}
# The slope is rounded, and so is the product.
tolerance: 1.5
torch:
  call: F.leaky_relu(x, negative_slope)
  forms: {inplace: "F.leaky_relu_(x, negative_slope)"}
jax: jax.nn.leaky_relu(x, negative_slope)
