like: special
oracle: error_functions.ndtr
tolerance: {ulp: 10, bound: special_bounds.relative}
