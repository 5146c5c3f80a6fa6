like: special
oracle: error_functions.erfc
tolerance: {ulp: 10, bound: special_bounds.relative}
