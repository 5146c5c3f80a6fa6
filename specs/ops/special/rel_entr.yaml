like: special-binary
oracle: information.rel_entr
tolerance: {ulp: 10, bound: special_bounds.rel_entr}
torch: null
