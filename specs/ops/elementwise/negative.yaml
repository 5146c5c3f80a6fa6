like: unary
dtypes: [int, inexact]
oracle: arithmetic.negative
formula: negative(x)
operator: neg
casting: non-promoting
torch: {name: neg, forms: {alias: torch.negative(x)}}
