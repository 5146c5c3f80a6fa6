# A class, picked in proportion to its weight. NumPy and CuPy take only weights that sum to 1.
like: sampler
args: {weights: array}
returns: int64
support: "[0, inf)"
sampler:
  law: vector_laws.categorical
  usual:
    - {weights: [0, 1, 4, 0, 2, 3, 0]}
    - {weights: [0.999, 0.001]}
    - {weights: "[1] * 3000"}
  extreme:
    - {weights: [1]}
    - {weights: "[0] * 100 + [1] + [0] * 100"}
    - {weights: [tiny, 0, 3 * tiny]}
    - {weights: [largest / 4, 0, largest / 2]}
    - {weights: [0, tiny, 1, 0]}
  invalid:
    - {args: {weights: [2, -1]}, for: [numpy, torch], why: no weight may be negative}
    - {args: {weights: [1, .nan]}, for: [numpy, torch], why: the weights must be finite}
    - {args: {weights: [1, .inf]}, for: [numpy, torch], why: the weights must be finite}
    - {args: {weights: [0, 0]}, for: [numpy, torch], why: the weights must not sum to 0}
numpy: {call: "rng.choice(len(weights), size, p=weights / weights.sum())", lacks: half}
torch: torch.multinomial(weights, size, replacement=True)
cupy: {call: "cp.random.choice(len(weights), size, p=weights / weights.sum())", lacks: half}
jax: random.choice(next(rng), len(weights), shape, p=weights)
also:
  without replacement:
    args: {weights: array, count: value}
    sampler:
      law: vector_laws.distinct
      # torch picks a single class as it picks several without replacement.
      usual:
        - {weights: [0, 1, 4, 0, 2, 3], count: 1}
        - {count: 2}
        - {count: 4}
        - {weights: "[1] * 100", count: 100}
      extreme:
        - {weights: [0, tiny, 0, 3 * tiny], count: 2}
        - {weights: [largest / 4, 0, largest / 2], count: 2}
        - {weights: [0, tiny, 0, 1, 0], count: 2}
      invalid:
        - {args: {count: 5}, for: [numpy, torch], why: only 4 weights are not 0}
        - {args: {count: 7}, for: [numpy, torch], why: there are only 6 classes}
      effort: {numpy: 0.015}
    numpy:
      call: >-
        np.stack([rng.choice(len(weights), count, replace=False, p=weights / weights.sum())
        for _ in range(size)])
      lacks: half
    torch: torch.multinomial(weights.expand(size, -1), count, replacement=False)
    cupy: null
    jax: >-
      jax.vmap(lambda key: random.choice(key, len(weights), (count,), replace=False, p=weights))(
      random.split(next(rng), size))
