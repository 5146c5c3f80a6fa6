like: division
oracle: quotients.remainder
operator: mod
numpy: {forms: {divmod: "np.divmod(x, y)[1]"}}
torch: {scalars: [x, y]}
