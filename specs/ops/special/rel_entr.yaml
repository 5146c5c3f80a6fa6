like: special-binary
oracle: information.rel_entr
tolerance: {ulp: 10, bound: information.rel_entr_bound}
torch: null
