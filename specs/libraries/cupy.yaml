like: numpy
imports:
  cp: import cupy as cp
  special: from cupyx.scipy import special
  stats: from cupyx.scipy import stats
borrows: {library: numpy, rename: {np: cp}}
lacks: float8
# Its upgrade guide calls the support minimal, and promotion is left to ml_dtypes.
loose: bfloat16
refusals:
  - Wrong type .* of arguments for
  - operator, is not supported, use
  - is not supported
  - (?i)unsupported dtype
  - is unsupported in linalg
differs:
  - for: cupy
    subnormals: {bfloat16: flush, float32: flush, complex64: flush}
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
  precision: |
    import os
    os.environ["CUPY_TF32"] = str(int($tf32))
  cpu: cp.asnumpy($x)
  shares: cp.shares_memory($x, $y)
