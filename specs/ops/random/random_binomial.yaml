like: sampler
args: {n: scalar, p: array | scalar}
support: "[0, n]"
sampler:
  law: scalar_laws.binomial
  # Algorithms change at a mean of 10 or 30, and at p = 1/2.
  usual: [{n: 20, p: 0.3}, {n: 44, p: 0.25}, {n: 200, p: 0.75}, {n: 100, p: [0.03125, 0.96875]}]
  extreme:
    - {n: 0}
    - {p: 0}
    - {p: 1}
    - {p: tiny}
    - {p: 1 - eps / 2}
    - {n: 2**15, p: 0.5}
    - {n: 2**24, p: 0.25}
    - {n: 2**30, p: 2**-28}
    - {n: 2**30, p: 2**-24}
    - {n: 2**40, p: 0.5}
    - {n: 2**60, p: 2**-58}
  invalid:
    - {args: {p: 1.5}, for: numpy, why: p must lie between 0 and 1}
    - {args: {n: -1}, for: numpy, why: n must not be negative}
  # JAX repeats its rejection step for the whole array until the last element accepts.
  effort: {jax: 0.125}
numpy: {call: "rng.binomial(int(n), p, shape)", returns: int64, scalars: [], lacks: [half, float32]}
torch: {call: "D.Binomial(n, p).sample([size])", scalars: []}
cupy:
  call: cp.random.binomial(int(n), p, shape)
  forms: {generator: "rng.binomial(int(n), p, shape)"}
  returns: int64
  scalars: []
  lacks: [half, float32]
jax: {call: "random.binomial(next(rng), n, p, shape, dtype)", scalars: []}
