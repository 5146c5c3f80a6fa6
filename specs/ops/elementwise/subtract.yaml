like: binary
oracle: arithmetic.subtract
formula: x - y
operator: sub
dtypes: [int, inexact]
torch: {name: sub, forms: {alias: "torch.subtract(x, y)", reversed: {call: "torch.rsub(y, x)", scalars: x}}}
also:
  scaled:
    args: {x: array, y: array, alpha: [3, -2]}
    dtypes: [signed, float]
    oracle: arithmetic.subtract_scaled
    tolerance: {float: {ulp: 1, bound: arithmetic.rounded_product}}
    torch:
      call: torch.sub(x, y, alpha=alpha)
      forms: {inplace: "x.sub_(y, alpha=alpha)", out: "torch.sub(x, y, alpha=alpha, out=out)"}
