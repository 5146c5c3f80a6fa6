like: special-binary
oracle: gammas.betaln
tolerance: {ulp: 10, bound: special_bounds.crossing}
torch: null
also:
  negative:
    args: {x: distributions.quarters, y: distributions.quarters}
    dtypes: [float32, float64]
    checks: []
    oracle: gammas.continued_betaln
    tolerance: {ulp: 10, bound: special_bounds.three_log_gammas}
    numpy: special.betaln(x, y)
