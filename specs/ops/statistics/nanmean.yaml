like: omitting
returns: quotient
inf: {complex: unspecified}
signed_zero: unspecified
casting: unspecified  # NumPy refuses an integer `out` on purpose
oracle: moments.mean
# Beyond the sum: rounding n, its reciprocal, and the product. Libraries divide their `nansum`.
tolerance: {ulp: 3, bound: moments.mean_in_own_precision, norm: true}
torch: {lacks: integral}
