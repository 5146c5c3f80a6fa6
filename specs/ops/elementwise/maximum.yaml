like: selection
oracle: comparisons.maximum
torch: {forms: {alias: "torch.max(x, y)"}}
