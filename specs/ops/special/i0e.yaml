like: special
oracle: bessel.i0e
