like: transcendental
oracle: elementary.asinh
formula: asinh(x)
numpy: {name: arcsinh, forms: {alias: np.asinh(x)}}
torch: {forms: {alias: torch.arcsinh(x), inplace-alias: x.arcsinh_()}}
