like: spread
oracle: moments.standard_deviation
formula: std(x, axis, ddof=correction, keepdims=keepdims)
tolerance: {ulp: 2, bound: moments.standard_deviation_bound}
numpy: {casting: unspecified}  # the root is taken in `out`, which must be a float
differs:
  - for: numpy
    dtypes: [float16, float8]
    tolerance: {ulp: 2, bound: moments.standard_deviation_in_own_precision}
    source: "numpy.std, Notes: it is computed in the precision of the input"
