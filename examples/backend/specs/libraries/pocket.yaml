imports: {pocket: import pocket}
# Its functions have NumPy's names, so every bundled spec has a form for it.
borrows: {library: numpy, rename: {np: pocket}}
promotion: nep50
results: {floating: same, quotient: same, numeric: same, accumulated: same}
mutable: false
lacks: [integral, half, complex]
lacks_layouts: [strided, reversed, transposed, offset, expanded]
source:
  array: pocket.Array($values, $dtype)
  full: pocket.Array(np.full($shape, $value), $dtype)
  dtype: '"$name"'
  permute: pocket.Array($x.numpy().transpose($axes), $x.dtype)
  broadcast: pocket.Array(np.broadcast_to($x.numpy(), $shape), $x.dtype)
  host: $x.numpy()
