# A random sampler. Its forms also have `rng`, `dtype`, `shape`, and `size`, the rows of `shape`.
# A form takes the parameters in its `scalars` as Python numbers, and the others as arrays.
inputs: draws
dtypes: float
returns: same
# A draw is made in up to four roundings of half an ULP.
tolerance: 2
imports:
  D: import torch.distributions as D
  random: from jax import random
