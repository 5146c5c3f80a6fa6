like: bessel
oracle: bessel.j1
