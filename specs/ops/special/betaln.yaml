like: special-binary
oracle: gammas.betaln
tolerance: {ulp: 10, bound: conditioning.crossing}
torch: null
also:
  negative:
    args: {x: gammas.quarters, y: gammas.quarters}
    dtypes: [float32, float64]
    checks: []
    oracle: gammas.continued_betaln
    tolerance: {ulp: 10, bound: gammas.three_log_gammas}
    numpy: special.betaln(x, y)
