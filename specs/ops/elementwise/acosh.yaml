like: transcendental
oracle: elementary.acosh
formula: acosh(x)
numpy: {name: arccosh, forms: {alias: np.acosh(x)}}
torch: {forms: {alias: torch.arccosh(x), inplace-alias: x.arccosh_()}}
