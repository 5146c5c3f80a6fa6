like: division
oracle: quotients.remainder
gradient: quotients.remainder_slope
operator: mod
numpy: {forms: {divmod: "np.divmod(x, y)[1]"}}
torch: {call: {call: "torch.remainder(x, y)", scalars: [x, y]}}
