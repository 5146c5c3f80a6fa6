like: transcendental
oracle: elementary.sinc
signed_zero: unspecified
tolerance:
  float: {ulp: 4.5, bound: elementary.sinc_bound}
  complex: {ulp: 8, norm: true, bound: elementary.sinc_bound}
numpy: {forms: {out: null}, returns: quotient}
jax: jnp.sinc(x)
torch: {forms: {alias: torch.special.sinc(x)}}
array-api: null
