like: special-binary
oracle: incomplete_gamma.upper
tolerance:
  real: {ulp: 10, bound: special_bounds.upper_gamma}
  float64: {ulp: 86, bound: special_bounds.upper_gamma} # Cephes documents a relative error of 1.9e-14.
torch: {name: igammac, scalars: []}
also:
  transition:
    args: {x: distributions.clusters, y: distributions.clusters}
    dtypes: [float32, float64]
    checks: []
    numpy: special.gammaincc(x, y)
    torch: torch.special.gammaincc(x, y)
