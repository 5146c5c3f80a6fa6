like: binary
oracle: arithmetic.add
formula: x + y
operator: add
also:
  scaled:
    args: {x: array, y: array, alpha: [3, -2]}
    dtypes: [signed, float]
    oracle: arithmetic.add_scaled
    tolerance: {float: {ulp: 1, bound: arithmetic.rounded_product}}
    torch:
      call: torch.add(x, y, alpha=alpha)
      forms: {inplace: "x.add_(y, alpha=alpha)", out: "torch.add(x, y, alpha=alpha, out=out)"}
