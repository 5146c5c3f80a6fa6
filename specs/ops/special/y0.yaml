like: bessel
oracle: bessel.y0
