like: transcendental-binary
oracle: elementary.atan2
numpy: {name: arctan2, forms: {alias: "np.atan2(x, y)"}}
torch: {forms: {alias: "torch.arctan2(x, y)"}}
