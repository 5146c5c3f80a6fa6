like: special-binary
oracle: incomplete_gamma.lower
tolerance: {ulp: 10, bound: special_bounds.lower_gamma}
torch: {name: igamma, scalars: []}
also:
  transition:
    args: {x: distributions.clusters, y: distributions.clusters}
    dtypes: [float32, float64]
    checks: []
    numpy: special.gammainc(x, y)
    torch: torch.special.gammainc(x, y)
