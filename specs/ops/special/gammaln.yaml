like: special
oracle: gammas.gammaln
tolerance: {ulp: 10, bound: special_bounds.crossing}
torch: {name: lgamma}
