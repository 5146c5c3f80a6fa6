like: special
oracle: erf.erfcx
tolerance: {ulp: 10, bound: conditioning.relative}
