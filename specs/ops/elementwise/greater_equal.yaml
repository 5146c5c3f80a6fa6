like: comparison
oracle: comparisons.greater_equal
operator: ge
torch: {name: ge, forms: {alias: "torch.greater_equal(x, y)"}}
