like: sampler
args: {low: scalar, high: scalar}
dtypes: int
support: "[low, high)"
sampler:
  law: scalar_laws.integers
  usual: [{low: 0, high: 100}, {high: 2}, {low: -7, high: 6}]
  extreme:
    - {low: 5, high: 6}
    - {low: lowest, high: largest + (bits < 64)}
    - {low: largest - 3, high: largest}
    - {low: lowest, high: lowest + 3}
    # A remainder is most biased when the range is 3/4 of a power of two.
    - {low: lowest, high: lowest + 3 * 2**(bits - 2)}
    - {high: 3 * 2**14}
    - {high: 3 * 2**22}
    - {high: 3 * 2**26}
    - {high: 3 * 2**30}
    - {high: 3 * 2**52}
  invalid:
    - {args: {low: 5, high: 5}, for: [numpy, torch, cupy], why: the range is empty}
  effort: {numpy: 2, torch: 4}
numpy: rng.integers(low, high, shape, dtype)
torch: torch.randint(low, high, shape, dtype=dtype)
cupy:
  call: cp.random.randint(low, high, shape, dtype)
  forms: {generator: "rng.integers(low, high, shape, dtype)"}
jax: random.randint(next(rng), shape, low, high, dtype)
differs:
  - for: jax
    bias: (high - low) / 2**max(bits, 32) / 4
    source: "jax.random.randint, Note: it takes a remainder, which is biased for wide ranges"
