# A special function of one real array. In torch, `$name` is its name outside torch.special.
args: {x: array}
dtypes: real
returns: floating
nan: propagate
signed_zero: unspecified
casting: promoting
# The largest error that the CUDA math library or glibc documents for erfc, lgamma or tgamma.
tolerance: 10
checks: [promotion, casting, errors, gradient]
numpy:
  call: special.$op(x)
  forms:
    out: special.$op(x, out=out)
  # SciPy has loops for float32 and float64, and does not say which one a narrower dtype takes.
  lacks: [bool, int8, uint8, int16, uint16, float16]
torch:
  call: torch.special.$op(x)
  forms:
    out: torch.special.$op(x, out=out)
    alias: torch.$name(x)
    method: x.$name()
    inplace: x.${name}_()
jax: special.$op(x)
