like: unary
oracle: arithmetic.absolute
operator: abs
returns: real
casting: non-promoting
tolerance: {complex: 3.5}  # CUDA documents hypot within 3 ULP of the rounded result
numpy: {forms: {fabs: {call: np.fabs(x), lacks: [integral, complex]}}}
torch: {forms: {alias: torch.absolute(x)}}
