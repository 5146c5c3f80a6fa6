like: transcendental
oracle: elementary.asin
formula: asin(x)
numpy: {name: arcsin, forms: {alias: np.asin(x)}}
torch: {forms: {alias: torch.arcsin(x), inplace-alias: x.arcsin_()}}
tolerance: {ulp: 4.5, bound: conditioning.barely_normal, complex: 8}
