like: special-binary
oracle: incomplete_gamma.lower
tolerance:
  real: {ulp: 10, bound: incomplete_gamma.lower_bound}
  float64: {ulp: 162, bound: incomplete_gamma.lower_bound} # Cephes documents a relative error of 3.6e-14.
torch: {name: igamma, scalars: []}
differs:
  - {for: jax, oracle: incomplete_gamma.lower_of_positive, source: "jax.scipy.special.gammainc: a is positive"}
also:
  transition:
    args: {x: incomplete_gamma.clusters, y: incomplete_gamma.clusters}
    dtypes: [float32, float64]
    checks: []
    numpy: special.gammainc(x, y)
    torch: torch.special.gammainc(x, y)
