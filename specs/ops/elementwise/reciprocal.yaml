like: unary
oracle: arithmetic.reciprocal
formula: reciprocal(x)
returns: floating
tolerance:
  integral: {bound: arithmetic.converted_integers}
  complex: {ulp: 8, norm: true}  # as for divide
numpy: {lacks: integral}  # its docstring: not designed to work with integers
