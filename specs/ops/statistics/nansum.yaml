like: omitting
returns: accumulated
signed_zero: unspecified
oracle: totals.total
tolerance: {bound: accumulation.total}
