like: rounding
oracle: quotients.trunc
numpy: {forms: {alias: np.fix(x)}}
torch: {forms: {alias: torch.fix(x)}}
