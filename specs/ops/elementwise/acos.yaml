like: transcendental
oracle: elementary.acos
formula: acos(x)
numpy: {name: arccos, forms: {alias: np.acos(x)}}
torch: {forms: {alias: torch.arccos(x), inplace-alias: x.arccos_()}}
