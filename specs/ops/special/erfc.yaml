like: special
oracle: erf.erfc
tolerance: {ulp: 10, bound: conditioning.relative}
