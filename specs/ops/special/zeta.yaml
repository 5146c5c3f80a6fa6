like: special-binary
args: {x: array | scalar, y: distributions.series_starts}
oracle: gammas.hurwitz
tolerance: {ulp: 10, bound: special_bounds.series}
also:
  riemann:
    args: {x: array}
    dtypes: [float32, float64]
    oracle: gammas.riemann
    tolerance: {ulp: 10, bound: special_bounds.reflected}
    numpy: special.zeta(x)
    cupy: null
    jax: null
