like: sampler
args: {n: scalar}
dtypes: [int32, int64]
support: "[0, n)"
sampler:
  law: vector_laws.permutation
  usual: [{n: 50}, {n: 4}, {n: 5}]
  extreme: [{n: 1}, {n: 2}, {n: 257}, {n: 70001}]
numpy:
  call: np.stack([rng.permutation(np.arange(n, dtype=dtype)) for _ in range(size)])
  forms: {rows: "rng.permuted(np.tile(np.arange(n, dtype=dtype), (size, 1)), axis=1)"}
torch: torch.stack([torch.randperm(n, dtype=dtype) for _ in range(size)])
cupy: cp.stack([cp.random.permutation(cp.arange(n, dtype=dtype)) for _ in range(size)])
jax: random.permutation(next(rng), jnp.tile(jnp.arange(n, dtype=dtype), (size, 1)), 1, True)
