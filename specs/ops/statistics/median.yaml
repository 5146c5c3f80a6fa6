inputs: lanes
args: {x: array, axis: axis | axes | none, keepdims: [false, true]}
dtypes: [int, float]
returns: {values: quotient, indices: int64}
nan: propagate
signed_zero: unspecified
oracle: quantiles.median
tolerance: {bound: quantiles.interpolation}
relations: positions.point_at_values
checks: [promotion, errors, gradient, nan_policy]
numpy:
  gives: values
  call: np.$name(x, axis=axis, keepdims=keepdims)
  forms: {out: "np.$name(x, axis=axis, keepdims=keepdims, out=out)"}
torch:
  call: {call: "torch.$name(x, axis, keepdims)", when: {axis: int}}
  returns: {values: same, indices: int64}
  forms:
    method: {call: "x.$name(axis, keepdims)", when: {axis: int}}
    out: {call: "torch.$name(x, axis, keepdims, out=out)", when: {axis: int}}
    whole: {call: "torch.$name(x)", gives: values, when: {axis: [null], keepdims: false}}
differs:
  - for: torch
    oracle: quantiles.lower_median
    tolerance: exact
    source: "torch.median: of two middle elements, the lower is returned"
