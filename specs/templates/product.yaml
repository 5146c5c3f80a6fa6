# An op whose every result is a sum of products.
inputs: products.$op
oracle: products.$op
args: {x: array, y: array}
dtypes: [int, inexact]
returns: same
inf: {complex: unspecified}
signed_zero: unspecified
tolerance: {bound: product_errors.$op, norm: true}
checks: [promotion, casting, errors, gradient]
