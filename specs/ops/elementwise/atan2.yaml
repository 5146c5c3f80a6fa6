like: transcendental-binary
oracle: elementary.atan2
formula: atan2(x, y)
numpy: {name: arctan2, forms: {alias: "np.atan2(x, y)"}}
torch: {forms: {alias: "torch.arctan2(x, y)"}}
