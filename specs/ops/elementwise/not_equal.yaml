like: comparison
dtypes: all
oracle: comparisons.not_equal
operator: ne
torch: {name: ne, forms: {alias: "torch.not_equal(x, y)"}}
