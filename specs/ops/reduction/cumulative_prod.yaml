like: scan
nan: {complex: unspecified, real: propagate}
inf: {complex: unspecified}
oracle: lane_products.running_product
tolerance: {bound: lane_products.running_product_bound, norm: true}
numpy: {name: cumprod}
torch: {name: cumprod}
differs:
  - for: numpy
    dtypes: [float16, float8]
    tolerance: {bound: lane_products.running_product_in_own_precision}
    source: "numpy.cumprod, dtype: the accumulator has the input's dtype by default"
  - for: jax
    dtypes: int
    forms: [alias, method]
    returns: same
    source: "jax.numpy.cumprod, dtype: by default that of the input"
