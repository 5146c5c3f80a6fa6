like: sampler
args: {mean: array | scalar, std: array | scalar}
support: "(-inf, inf)"
sampler:
  law: scalar_laws.normal
  usual: [{mean: 0, std: 1}, {mean: -3, std: 2.5}, {mean: [0, 10], std: [4, 0.5]}]
  extreme:
    - {mean: 3, std: 0}
    - {std: 1024 * tiny}
    - {std: largest / 32}
    - {mean: largest / 2, std: largest / 64}
  invalid:
    - {args: {std: -1}, for: numpy, why: the scale must not be negative}
numpy:
  call: {call: "rng.normal(mean, std, shape)", lacks: float32}
  forms: {standard: {call: "rng.standard_normal(shape, dtype)", when: {mean: 0, std: 1}}}
  scalars: []
  lacks: half
torch:
  call: torch.empty(shape, dtype=dtype).normal_(mean, std)
  forms:
    tensors: torch.normal(mean.expand(shape), std.expand(shape))
    strided: {call: "torch.empty(size, 2, dtype=dtype)[:, 0].normal_()", when: {mean: 0, std: 1}}
    standard: {call: "torch.randn(shape, dtype=dtype)", when: {mean: 0, std: 1}}
cupy:
  call: cp.random.normal(mean, std, shape, dtype)
  forms: {generator: {call: "rng.standard_normal(shape, dtype)", when: {mean: 0, std: 1}}}
  lacks: half
jax: {call: {call: "random.normal(next(rng), shape, dtype)", when: {mean: 0, std: 1}}}
