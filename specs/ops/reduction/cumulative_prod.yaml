like: scan
nan: {complex: unspecified, real: propagate}
inf: {complex: unspecified}
oracle: totals.running_product
tolerance: {bound: accumulation.running_product, norm: true}
numpy: {name: cumprod}
torch: {name: cumprod}
jax: {returns: {bool: int64, all: same}}  # as the docstring of jnp.cumprod says
