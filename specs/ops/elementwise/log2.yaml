like: transcendental
oracle: elementary.log2
formula: log2(x)
tolerance: {ulp: 4.5, complex: {ulp: 8, bound: conditioning.barely_normal}}
