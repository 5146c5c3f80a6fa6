like: special
oracle: information.logit
tolerance: 6  # 4 ULP for log, after a difference and a quotient.
also:
  clamped:
    args: {x: array, margin: [0.125, 0.0078125]}
    dtypes: float
    torch: {call: "torch.logit(x, margin)", forms: {inplace: x.logit_(margin)}}
