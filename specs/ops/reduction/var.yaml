like: spread
oracle: totals.variance
tolerance: {ulp: 2, bound: accumulation.variance}
differs:
  - for: numpy
    dtypes: float16
    tolerance: {ulp: 2, bound: accumulation.variance_in_own_precision}
    source: "numpy.var, Notes: it is computed in the precision of the input"
