# An elementwise activation function. No standard gives their zeros a sign.
args: {x: array}
dtypes: float
returns: same
signed_zero: unspecified
# Up to three elementary functions and a product, composed where each is well-conditioned.
tolerance: 8
checks: [promotion, errors, gradient]
numpy: null
torch:
  call: F.$name(x)
  forms:
    inplace: F.$name(x, inplace=True)
jax:
  call: jax.nn.$name(x)
