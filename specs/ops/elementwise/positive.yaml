like: unary
dtypes: [int, inexact]
oracle: arithmetic.positive
operator: pos
casting: non-promoting
torch: {views: true, forms: {inplace: null, out: null}}  # documented to return its input
