like: transcendental
oracle: elementary.atan
numpy: {name: arctan, forms: {alias: np.atan(x)}}
torch: {forms: {alias: torch.arctan(x), inplace-alias: x.arctan_()}}
