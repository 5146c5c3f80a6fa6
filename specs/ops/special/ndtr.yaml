like: special
oracle: erf.ndtr
tolerance: {ulp: 10, bound: conditioning.relative}
