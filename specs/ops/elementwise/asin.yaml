like: transcendental
oracle: elementary.asin
numpy: {name: arcsin, forms: {alias: np.asin(x)}}
torch: {forms: {alias: torch.arcsin(x), inplace-alias: x.arcsin_()}}
