like: special
oracle: erf.log_ndtr
tolerance: {ulp: 10, bound: conditioning.relative}
