# An elementwise op of two operands that broadcast and promote.
like: unary
args: {x: array | scalar, y: array | scalar}
numpy:
  call: np.$name(x, y)
  forms:
    out: np.$name(x, y, out=out)
    operator: operator.$operator(x, y)
    inplace-operator: operator.i$operator(x, y)
    numpy-scalar: operator.$operator(x[()], y[()])
torch:
  call: torch.$name(x, y)
  scalars: y
  forms:
    method: x.$name(y)
    inplace: x.${name}_(y)
    out: torch.$name(x, y, out=out)
    operator: {call: "operator.$operator(x, y)", scalars: [x, y]}
    inplace-operator: operator.i$operator(x, y)
array-api:
  call: xp.$op(x, y)
  forms:
    operator: operator.$operator(x, y)
    inplace-operator: operator.i$operator(x, y)
