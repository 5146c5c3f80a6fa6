like: unary
dtypes: [int, inexact]
oracle: arithmetic.square
inf: {complex: unspecified}
tolerance: {complex: {ulp: 4, norm: true}}  # as for multiply
