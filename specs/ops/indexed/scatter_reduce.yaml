like: layer
args:
  x: array(n, m)
  axis: [0, -1]
  index: array[int64](i, j)
  src: array(i, j)
  reduce: [sum, prod, mean, amax, amin]
  include_self: [true, false]
dtypes: [float, int64]
holds: {index: "indices(x.shape[axis])", src: factors() if reduce == "prod" else data()}
requires: j <= m if axis == 0 else i <= n
formula: scatter_reduce(x, axis, index, src, reduce, include_self)
extremes: [some NaN, some infinite]
empty: i
invalid:
  an index is too large: index = index + n
  an index is too small: index = index - 2 * n - 2 * m
  there is no such reduction: reduce = 'median'
torch:
  call: torch.scatter_reduce(x, axis, index, src, reduce, include_self=include_self)
  forms: {inplace: "x.scatter_reduce_(axis, index, src, reduce, include_self=include_self)"}
