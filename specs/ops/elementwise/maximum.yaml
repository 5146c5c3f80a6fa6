like: selection
oracle: comparisons.maximum
formula: maximum(x, y)
torch: {forms: {alias: "torch.max(x, y)"}}
