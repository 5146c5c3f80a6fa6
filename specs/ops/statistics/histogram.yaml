inputs: binning.given_bins
args: {x: array, bins: array}
dtypes: [int, float]
returns: int64
oracle: binning.histogram
numpy: np.histogram(x, bins)[0]
torch: {call: "torch.histogram(x, bins).hist", returns: same}
jax: {call: "jnp.histogram(x, bins)[0]", returns: floating}
also:
  even:
    inputs: binning.even_bins
    args: {x: array, bins: [8, 10], span: [null, [-4, 4]]}
    dtypes: [float32, float64]
    returns: {counts: same, edges: same}
    signed_zero: unspecified
    oracle: binning.even_histogram
    tolerance: {bound: binning.edges_bound}
    relations: binning.counts_fit_edges
    numpy: {call: "np.histogram(x, bins, range=span)", returns: {counts: int64, edges: same}}
    torch:
      call: torch.histogram(x, bins, range=span)
      forms: {histc: {call: "torch.histc(x, bins, *span)", gives: counts, when: {span: tuple}}}
    jax: jnp.histogram(x, bins, range=span)
  weighted:
    inputs: binning.weighted_bins
    args: {x: array, bins: array, weights: array}
    dtypes: [float32, float64]
    returns: same
    longest: 4099
    signed_zero: unspecified
    oracle: binning.totals
    tolerance: {bound: binning.totals_bound}
    numpy: np.histogram(x, bins, weights=weights)[0]
    torch: torch.histogram(x, bins, weight=weights).hist
