like: division
oracle: quotients.trunc_divide
gradient: quotients.quotient_slope
numpy: null
array-api: null
torch:
  call: torch.div(x, y, rounding_mode="trunc")
  forms:
    method: x.div(y, rounding_mode="trunc")
    inplace: x.div_(y, rounding_mode="trunc")
    out: torch.div(x, y, rounding_mode="trunc", out=out)
