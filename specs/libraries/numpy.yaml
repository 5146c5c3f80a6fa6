# NumPy, with SciPy.
imports:
  np: import numpy as np
  special: from scipy import special
  ml_dtypes: import ml_dtypes
  stats: from scipy import stats
  overlapping: |
    import numpy as np
    def overlapping(function, x, shape, shift):
        size = int(np.prod(shape))
        memory = np.zeros(x.size + size + shift, x.dtype)
        operand, out = memory[: x.size].reshape(x.shape), memory[shift:][:size].reshape(shape)
        operand[...] = x
        function(operand, out)
        return out
promotion: nep50
results:
  # A ufunc takes the first of its loops to which the input casts safely.
  floating: {bool: float16, int8: float16, uint8: float16, int16: float32, uint16: float32, int: float64}
  quotient: {integral: float64}
  numeric: {bool: int8}
  accumulated: {bool: int64, signed: int64, unsigned: uint64}
per_operand: floating
casting: {promoting: same_kind, non-promoting: same_kind, reduction: unsafe}
lacks: bfloat16
refusals:
  - not supported for the input types
  - did not contain a loop with signature
  - operator, is not supported, use
  - is unsupported in linalg
sampling:
  seed: rng = np.random.default_rng($seed)
  host: np.asarray($x)
source:
  array: np.array($values, dtype=$dtype)
  full: np.full($shape, $value, dtype=$dtype)
  dtype: np.$name
  dtypes:
    {float8_e4m3fn: ml_dtypes.float8_e4m3fn, float8_e4m3fnuz: ml_dtypes.float8_e4m3fnuz,
     float8_e5m2: ml_dtypes.float8_e5m2, float8_e5m2fnuz: ml_dtypes.float8_e5m2fnuz}
  permute: $x.transpose($axes)
  broadcast: np.broadcast_to($x, $shape)
  host: np.asarray($x)
  shares: np.shares_memory($x, $y)
  ways:
    library: numpy
    float8: [elementwise, shape, sorting, reduction, astype, full, eye, meshgrid, tril, triu]
    overlap: "overlapping(lambda $x, out: $call, $x, $shape, $shift)"
