like: unary
dtypes: float
oracle: representation.frexp
returns: {mantissa: same, exponent: int32}
checks: [promotion, errors, gradient]
numpy: {forms: {out: null}}
torch: {forms: {inplace: null, out: null}}
array-api: null
