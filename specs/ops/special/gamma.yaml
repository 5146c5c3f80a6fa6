like: special
oracle: gammas.gamma
tolerance: {ulp: 10, bound: special_bounds.relative}
torch: null
