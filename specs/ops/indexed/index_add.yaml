like: layer
args:
  x: array(n, m)
  axis: [0, -1]
  index: array[int64](k)
  source: array(k if axis == 0 else n, m if axis == 0 else k)
  alpha: [1, -3]
dtypes: [float, int32, int64]
holds: {index: "indices(x.shape[axis])", source: data()}
formula: index_add(x, axis, index, source if alpha == 1 else source * alpha)
extremes: [some NaN, some infinite]
empty: k
invalid:
  an index is too large: index = index + n
  an index is too small: index = index - 2 * n - 2 * m
  the source has another length: source = source[1:]
numpy: (y := x.copy(), np.add.at(y, index if axis == 0 else (slice(None), index), alpha * source))[0]
torch:
  call: torch.index_add(x, axis, index, source, alpha=alpha)
  forms: {inplace: "x.index_add_(axis, index, source, alpha=alpha)"}
jax: x.at[index if axis == 0 else (slice(None), index)].add(alpha * source)
cupy: {call: "(y := x.copy(), cp.add.at(y, index if axis == 0 else (slice(None), index), alpha * source))[0]", validates: false, lacks: bfloat16}
differs:
  - for: [numpy, cupy]
    accumulator: same
    source: "numpy.ufunc.at: equivalent to a[indices] += b, once for each time that an index occurs"
