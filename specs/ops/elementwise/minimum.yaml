like: selection
oracle: comparisons.minimum
torch: {forms: {alias: "torch.min(x, y)"}}
