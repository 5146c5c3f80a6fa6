like: transcendental
oracle: elementary.asinh
numpy: {name: arcsinh, forms: {alias: np.asinh(x)}}
torch: {forms: {alias: torch.arcsinh(x), inplace-alias: x.arcsinh_()}}
