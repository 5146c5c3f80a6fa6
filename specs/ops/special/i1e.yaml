like: special
oracle: bessel.i1e
tolerance: 17 # As for i1, whose series it shares.
