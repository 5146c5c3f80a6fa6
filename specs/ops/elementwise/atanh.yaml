like: transcendental
oracle: elementary.atanh
formula: atanh(x)
numpy: {name: arctanh, forms: {alias: np.atanh(x)}}
torch: {forms: {alias: torch.arctanh(x), inplace-alias: x.arctanh_()}}
