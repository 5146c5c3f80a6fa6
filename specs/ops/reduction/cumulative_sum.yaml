like: scan
signed_zero: unspecified  # a sum may start from +0 or from its first term
oracle: totals.running_total
tolerance: {bound: accumulation.running_total}
numpy: {name: cumsum}
torch: {name: cumsum}
