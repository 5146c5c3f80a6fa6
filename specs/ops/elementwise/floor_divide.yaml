like: division
oracle: quotients.floor_divide
gradient: quotients.quotient_slope
operator: floordiv
tolerance: {float: {bound: quotients.long_quotient}}
numpy: {forms: {divmod: "np.divmod(x, y)[0]"}}
torch: {forms: {div: 'torch.div(x, y, rounding_mode="floor")'}}
