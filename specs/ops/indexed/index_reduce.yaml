like: layer
args:
  x: array(n, m)
  axis: [0, -1]
  index: array[int64](k)
  source: array(k if axis == 0 else n, m if axis == 0 else k)
  reduce: [mean, prod, amax, amin]
  include_self: [true, false]
dtypes: [float, int64]
holds: {index: "indices(x.shape[axis])", source: factors() if reduce == "prod" else data()}
formula: index_reduce(x, axis, index, source, reduce, include_self)
extremes: [some NaN, some infinite]
empty: k
invalid:
  an index is too large: index = index + n
  an index is too small: index = index - 2 * n - 2 * m
  the source has another length: source = source[1:]
torch:
  call: torch.index_reduce(x, axis, index, source, reduce, include_self=include_self)
  forms: {inplace: "x.index_reduce_(axis, index, source, reduce, include_self=include_self)"}
