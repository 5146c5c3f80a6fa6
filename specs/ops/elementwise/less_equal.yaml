like: comparison
oracle: comparisons.less_equal
operator: le
torch: {name: le, forms: {alias: "torch.less_equal(x, y)"}}
