like: binary
args: {x: array, y: "array[int32] | representation.exponents"}
dtypes: float
oracle: representation.ldexp
array-api: null
also:
  long-exponent:
    args: {x: array, y: "array[int64] | representation.exponents"}
    checks: []
    numpy: np.ldexp(x, y)
    torch: torch.ldexp(x, y)
  real-exponent:  # torch takes exponents of any dtype, and promotes
    args: {x: array, y: array}
    oracle: representation.ldexp_of_reals
    tolerance: 5  # a power within 4.5 ULP, then a product
    torch: {call: "torch.ldexp(x, y)", forms: {out: "torch.ldexp(x, y, out=out)"}}
