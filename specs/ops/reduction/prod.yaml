like: reduction
returns: accumulated
inf: {complex: unspecified}
oracle: lane_products.product
tolerance: {bound: lane_products.product_bound, norm: true}
torch:
  call: {call: "torch.prod(x, dim=axis, keepdim=keepdims)", when: {axis: int}}
  forms:
    method: {call: "x.prod(dim=axis, keepdim=keepdims)", when: {axis: int}}
    out: {call: "torch.prod(x, dim=axis, keepdim=keepdims, out=out)", when: {axis: int}}
    whole: {call: "torch.prod(x)", when: {axis: [null], keepdims: false}}
differs:
  - for: array-api
    dtypes: complex
    nan: unspecified
    source: "Array API standard, multiply: complex special cases are implementation dependent"
  - for: numpy
    dtypes: [float16, float8]
    tolerance: {bound: lane_products.product_in_own_precision}
    source: "numpy.prod, dtype: the accumulator has the input's dtype by default"
also:
  wider:
    args: {x: array, axis: axis, dtype: [float64]}
    dtypes: [int32, float16, float32]
    returns: dtype
    longest: 1027
    checks: []
    numpy: np.prod(x, axis=axis, dtype=dtype)
    torch: torch.prod(x, dim=axis, dtype=dtype)
