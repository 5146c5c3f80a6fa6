like: spread
oracle: moments.variance
formula: var(x, axis, ddof=correction, keepdims=keepdims)
tolerance: {ulp: 2, bound: moments.variance_bound}
differs:
  - for: numpy
    dtypes: [float16, float8]
    tolerance: {ulp: 2, bound: moments.variance_in_own_precision}
    source: "numpy.var, Notes: it is computed in the precision of the input"
