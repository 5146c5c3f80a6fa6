like: unary
dtypes: real
oracle: arithmetic.absolute
formula: abs(x)
operator: abs
casting: non-promoting
numpy: {forms: {fabs: {call: np.fabs(x), lacks: integral}}}
torch: {forms: {alias: torch.absolute(x)}}
also:
  complex:
    like: unary
    dtypes: complex
    oracle: arithmetic.absolute
    operator: abs
    returns: real
    tolerance: 3.5  # CUDA documents hypot within 3 ULP of the rounded result
    torch: {forms: {inplace: null}}
