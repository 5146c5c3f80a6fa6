like: sampler
args: {rate: array | scalar}
support: "[0, inf)"
sampler:
  law: scalar_laws.poisson
  # Algorithms change at a rate of 10, and cuRAND's at 64 and 4,000.
  usual: [{rate: 4}, {rate: 10}, {rate: 100}, {rate: [0.25, 9.5, 5000]}]
  extreme: [{rate: 0}, {rate: tiny}, {rate: 3e4}, {rate: 1e7}, {rate: 2**33}, {rate: 2**52}]
  invalid:
    - {args: {rate: -1}, for: [numpy, torch], why: the rate must not be negative}
    - {args: {rate: 1e19}, for: numpy, why: the draws would not fit an int64}
  # JAX repeats its rejection step for the whole array until the last element accepts.
  effort: {jax: 0.25}
numpy: {call: "rng.poisson(rate, shape)", returns: int64, scalars: [], lacks: [half, float32]}
torch: torch.poisson(rate.expand(shape))
cupy:
  call: cp.random.poisson(rate, shape)
  forms: {generator: "rng.poisson(rate, shape)"}
  returns: int64
  scalars: []
  lacks: [half, float32]
jax: {call: "random.poisson(next(rng), rate, shape)", returns: int64, scalars: []}
