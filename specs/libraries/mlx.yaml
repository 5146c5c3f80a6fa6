# MLX, whose main namespace has the names of the Array API standard.
imports:
  mx: import mlx.core as mx
  nn: import mlx.nn as nn
borrows: {library: array-api, rename: {xp: mx}, differs: true}
ops:
  erf, erfinv, rsqrt, logsumexp: mx.$op
  expit: mx.sigmoid
  softmax: mx.softmax(x, axis=axis)
  deg2rad: mx.radians
  rad2deg: mx.degrees
  var, std: {call: {call: "mx.$op(x, axis, keepdims, correction)", when: {correction: [0, 1]}}, lacks: complex}
  cumulative_sum:
    call: {call: "mx.cumsum(x, axis)", when: {include_initial: false}}
    returns: {bool: int32}  # Unlike `sum`, it keeps a narrow integer dtype.
  cumulative_prod:
    call: {call: "mx.cumprod(x, axis)", when: {include_initial: false}}
    returns: same
  sort: {call: {call: "mx.sort(x, axis)", when: {descending: false}}, gives: values}
  argsort: {call: {call: "mx.argsort(x, axis)", when: {descending: false}}}
  relu, silu, log_sigmoid, mish: nn.$op
# As JAX promotes, with 32-bit defaults and no complex128.
promotion:
  like: lattice
  pairs: {uint64 + signed: float32, float64 + complex64: complex64}
  scalars: {int: int32, float: float32, complex: complex64}
results:
  floating: {integral: float32}
  quotient: {integral: float32}
  numeric: {bool: unspecified}
  accumulated: {bool: int32, signed: int32, unsigned: uint32, int64: int64, uint64: uint64}
  int64: uint32  # Its indices.
lacks: [complex128, float8]
refusals:
  - (?i)^(ValueError|RuntimeError).*(not supported|unsupported|only .*(support|allow|defined)|not .*implemented|NYI)
source:
  setup: |
    import mlx.core as mx
    mx.set_default_device(mx.cpu)
  # MLX cannot read an integer above 2^63 from a list.
  array: mx.array(np.array($values, "$numpy"), dtype=$dtype)
  full: mx.full($shape, $value, dtype=$dtype)
  dtype: mx.$name
  dtypes: {bool: mx.bool_}
  permute: mx.transpose($x, $axes)
  broadcast: mx.broadcast_to($x, $shape)
  host: np.array($x.astype(mx.float32) if $x.dtype == mx.bfloat16 else $x)
  gradient: "mx.grad(lambda $x: ($call).sum())($x)"
