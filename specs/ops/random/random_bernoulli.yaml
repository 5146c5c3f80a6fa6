like: sampler
args: {p: array | scalar}
support: "[0, 1]"
sampler:
  law: scalar_laws.bernoulli
  usual: [{p: 0.5}, {p: 0.3}, {p: 0.001}, {p: [0, 0.125, 1]}]
  extreme: [{p: 0}, {p: 1}, {p: tiny}, {p: 1 - eps / 2}]
  invalid:
    - {args: {p: 1.5}, for: [numpy, torch], why: p must lie between 0 and 1}
    - {args: {p: -0.5}, for: [numpy, torch], why: p must lie between 0 and 1}
numpy: {call: "rng.binomial(1, p, shape)", returns: int64, scalars: [], lacks: [half, float32]}
torch:
  call: torch.bernoulli(p.expand(shape))
  forms: {scalar: "torch.empty(shape, dtype=dtype).bernoulli_(p)"}
cupy: {call: "cp.random.binomial(1, p, shape)", returns: int64, scalars: [], lacks: [half, float32]}
# JAX documents that its default mode is wrong for a small p.
jax: {call: "random.bernoulli(next(rng), p, shape, mode='high')", returns: bool, scalars: []}
