# A function of a factorization's outputs that has one right value, and so a right gradient.
inputs: recomposed.rectangular
oracle: recomposed.$op
args: {x: array}
dtypes: [float32, float64, complex]
returns: same
signed_zero: unspecified
tolerance: {bound: recomposed.bound, norm: true}
relations: []
checks: gradient
numpy: null
array-api: null
