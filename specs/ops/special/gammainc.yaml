like: special-binary
oracle: incomplete_gamma.lower
tolerance:
  real: {ulp: 10, bound: special_bounds.lower_gamma}
  float64: {ulp: 162, bound: special_bounds.lower_gamma} # Cephes documents a relative error of 3.6e-14.
torch: {name: igamma, scalars: []}
differs:
  - {for: jax, oracle: incomplete_gamma.lower_of_positive, source: "jax.scipy.special.gammainc: a is positive"}
also:
  transition:
    args: {x: distributions.clusters, y: distributions.clusters}
    dtypes: [float32, float64]
    checks: []
    numpy: special.gammainc(x, y)
    torch: torch.special.gammainc(x, y)
