# The number of trials up to and including the first success.
like: sampler
args: {p: array | scalar}
support: "[1, inf)"
sampler:
  law: scalar_laws.geometric
  usual: [{p: 0.25}, {p: 0.5}, {p: 0.01}, {p: [0.125, 0.875]}]
  extreme: [{p: 1 - eps / 2}, {p: 1e-4}, {p: 1e-9}, {p: 1e-17}]
numpy: {call: "rng.geometric(p, shape)", returns: int64, scalars: [], lacks: [half, float32]}
torch:
  call: torch.empty(shape, dtype=dtype).geometric_(p)
  forms: {distribution: {call: "D.Geometric(p).sample([size]) + 1", scalars: []}}
cupy:
  call: cp.random.geometric(p, shape)
  forms: {generator: "rng.geometric(p, shape)"}
  returns: int64
  scalars: []
  lacks: [half, float32]
jax: {call: "random.geometric(next(rng), p, shape)", returns: int64, scalars: []}
