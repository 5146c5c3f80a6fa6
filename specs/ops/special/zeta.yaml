like: special-binary
args: {x: array | scalar, y: zeta.series_starts}
oracle: zeta.hurwitz
tolerance: {ulp: 10, bound: zeta.series_bound}
also:
  riemann:
    args: {x: array}
    dtypes: [float32, float64]
    oracle: zeta.riemann
    tolerance: {ulp: 10, bound: zeta.riemann_bound}
    numpy: special.zeta(x)
    cupy: null
    jax: null
