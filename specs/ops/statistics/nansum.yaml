like: omitting
returns: accumulated
signed_zero: unspecified
oracle: sums.total
tolerance: {bound: sums.total_bound}
