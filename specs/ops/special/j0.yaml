like: bessel
oracle: bessel.j0
