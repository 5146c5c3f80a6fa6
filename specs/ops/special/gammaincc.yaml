like: special-binary
oracle: incomplete_gamma.upper
tolerance: {ulp: 10, bound: special_bounds.upper_gamma}
torch: {name: igammac, scalars: []}
also:
  transition:
    args: {x: distributions.clusters, y: distributions.clusters}
    dtypes: [float32, float64]
    checks: []
    numpy: special.gammaincc(x, y)
    torch: torch.special.gammaincc(x, y)
