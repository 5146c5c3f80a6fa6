like: omitting
returns: quotient
inf: {complex: unspecified}
signed_zero: unspecified
oracle: totals.mean
# Beyond the sum: rounding n, its reciprocal, and the product.
tolerance: {ulp: 3, bound: accumulation.mean, norm: true}
torch: {lacks: integral}
differs:
  - for: numpy
    dtypes: float16
    tolerance: {ulp: 3, bound: accumulation.mean_in_own_precision}
    source: "numpy.nanmean, Notes: the mean is computed in the precision of the input"
