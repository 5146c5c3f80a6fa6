like: unary
dtypes: [int, inexact]
oracle: arithmetic.square
formula: square(x)
inf: {complex: unspecified}
tolerance: {complex: {ulp: 4, norm: true}}  # as for multiply
