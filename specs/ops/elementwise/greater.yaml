like: comparison
oracle: comparisons.greater
operator: gt
torch: {name: gt, forms: {alias: "torch.greater(x, y)"}}
