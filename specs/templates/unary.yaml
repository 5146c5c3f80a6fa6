# An elementwise op of one array, with an exact result of the same dtype.
args: {x: array}
dtypes: all
returns: same
casting: promoting
tolerance: exact
checks: [promotion, casting, errors, gradient]
numpy:
  call: np.$name(x)
  forms:
    out: np.$name(x, out=out)
    operator: operator.$operator(x)
    numpy-scalar: operator.$operator(x[()])  # NumPy's scalars have arithmetic of their own
torch:
  call: torch.$name(x)
  forms:
    method: x.$name()
    inplace: x.${name}_()
    out: torch.$name(x, out=out)
    operator: operator.$operator(x)
array-api:
  call: xp.$op(x)
  forms:
    operator: operator.$operator(x)
