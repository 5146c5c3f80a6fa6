like: special-binary
oracle: gammas.betaln
tolerance: {ulp: 10, bound: special_bounds.crossing}
torch: null
