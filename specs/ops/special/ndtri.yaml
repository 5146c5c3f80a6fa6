like: special
oracle: erf.ndtri
