like: transcendental
oracle: elementary.log2
tolerance: {ulp: 4.5, complex: {ulp: 8, bound: conditioning.barely_normal}}
