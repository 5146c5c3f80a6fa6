like: special
oracle: erf.erfc
formula: erfc(x)
tolerance: {ulp: 10, bound: conditioning.relative}
