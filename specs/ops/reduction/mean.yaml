like: reduction
returns: quotient
inf: {complex: unspecified}
signed_zero: unspecified
oracle: totals.mean
# Beyond the sum: rounding n, its reciprocal, and the product.
tolerance: {ulp: 3, bound: accumulation.mean, norm: true}
torch: {lacks: integral}
