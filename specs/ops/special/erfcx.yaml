like: special
oracle: error_functions.erfcx
tolerance: {ulp: 10, bound: special_bounds.relative}
