# An op whose every result is a sum of products.
inputs: product_inputs.$op
oracle: products.$op
args: {x: array, y: array}
dtypes: [int, inexact]
returns: same
inf: {complex: unspecified}
signed_zero: unspecified
tolerance: {bound: products.$op_bound, norm: true}
checks: [promotion, casting, errors, gradient]
