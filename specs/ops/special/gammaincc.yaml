like: special-binary
oracle: incomplete_gamma.upper
tolerance:
  real: {ulp: 10, bound: incomplete_gamma.upper_bound}
  float64: {ulp: 86, bound: incomplete_gamma.upper_bound} # Cephes documents a relative error of 1.9e-14.
torch: {name: igammac, scalars: []}
also:
  transition:
    args: {x: incomplete_gamma.clusters, y: incomplete_gamma.clusters}
    dtypes: [float32, float64]
    checks: []
    numpy: special.gammaincc(x, y)
    torch: torch.special.gammaincc(x, y)
