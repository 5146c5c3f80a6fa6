like: unary
dtypes: integral
oracle: representation.bitwise_invert
operator: invert
casting: non-promoting
checks: [promotion, casting, errors]
numpy: {name: invert}
torch: {name: bitwise_not}
