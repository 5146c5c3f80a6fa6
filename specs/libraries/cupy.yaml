like: numpy
imports:
  cp: import cupy as cp
  special: from cupyx.scipy import special
  stats: from cupyx.scipy import stats
borrows: {library: numpy, rename: {np: cp}}
refusals:
  - Wrong type .* of arguments for
  - operator, is not supported, use
  - is not supported
  - (?i)unsupported dtype
  - is unsupported in linalg
differs:
  - for: cupy
    subnormals: {float32: flush, complex64: flush}
    source: "CuPy compiles its kernels with -ftz=true: https://github.com/cupy/cupy/issues/8382"
sampling:
  seed: |
    cp.random.seed($seed)
    rng = cp.random.default_rng($seed)
  host: cp.asnumpy($x)
source:
  array: cp.array($values, dtype=$dtype)
  full: cp.full($shape, $value, dtype=$dtype)
  dtype: cp.dtype("$name")
  broadcast: cp.broadcast_to($x, $shape)
  host: cp.asnumpy($x)
  cpu: cp.asnumpy($x)
  shares: cp.shares_memory($x, $y)
