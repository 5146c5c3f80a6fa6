like: special
oracle: error_functions.log_ndtr
tolerance: {ulp: 10, bound: special_bounds.relative}
