# A special function of two real operands that broadcast and promote.
like: special
args: {x: array | scalar, y: array | scalar}
dtypes: [int64, float]
numpy:
  call: special.$op(x, y)
  forms:
    out: special.$op(x, y, out=out)
torch:
  call: torch.special.$op(x, y)
  forms:
    out: torch.special.$op(x, y, out=out)
    alias: torch.$name(x, y)
    method: x.$name(y)
    inplace: x.${name}_(y)
jax: special.$op(x, y)
