like: selection
oracle: comparisons.minimum
formula: minimum(x, y)
torch: {forms: {alias: "torch.min(x, y)"}}
