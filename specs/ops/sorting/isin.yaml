inputs: lookup_inputs.memberships
args: {x: array, y: array | scalar, invert: [false, true]}
dtypes: all
returns: bool
oracle: lookups.isin
checks: promotion
numpy:
  call: np.isin(x, y, invert=invert)
  forms: {sort: "np.isin(x, y, invert=invert, kind='sort')"}
torch: torch.isin(x, y, invert=invert)
cupy: {call: "cp.isin(x, y, invert=invert)", scalars: []}
jax:
  call: jnp.isin(x, y, invert=invert)
  forms:
    sort: jnp.isin(x, y, invert=invert, method="sort")
    search: jnp.isin(x, y, invert=invert, method="binary_search")
array-api: {call: "xp.isin(x, y, invert=invert)", lacks: [bool, inexact]}
differs:
  - for: jax
    dtypes: float64
    oracle: lookups.isin_promoted
    source: "uint64 with a signed integer is a float: https://docs.jax.dev/en/latest/type_promotion.html"
