like: bessel
oracle: bessel.y1
