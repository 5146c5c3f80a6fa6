like: scan
nan: {complex: unspecified, real: propagate}
inf: {complex: unspecified}
oracle: lane_products.running_product
tolerance: {bound: lane_products.running_product_bound, norm: true}
numpy: {name: cumprod}
torch: {name: cumprod}
differs:
  - for: jax
    dtypes: int
    forms: [alias, method]
    returns: same
    source: "jax.numpy.cumprod, dtype: by default that of the input"
