like: comparison
oracle: comparisons.less
operator: lt
torch: {name: lt, forms: {alias: "torch.less(x, y)"}}
