like: sampler
args: {rate: array | scalar}
support: "[0, inf)"
sampler:
  law: scalar_laws.exponential
  usual: [{rate: 1}, {rate: 0.375}, {rate: [0.25, 3]}]
  extreme: [{rate: tiny}, {rate: 64 * tiny}, {rate: largest / 64}, {rate: largest}]
  invalid:
    - {args: {rate: -1}, for: numpy, why: the scale must not be negative}
  hunt: {float32: 1073741824}
numpy:
  call: {call: "rng.exponential(1 / rate, shape)", lacks: float32}
  forms: {standard: {call: "rng.standard_exponential(shape, dtype)", when: {rate: 1}}}
  scalars: []
  lacks: half
torch:
  call: torch.empty(shape, dtype=dtype).exponential_(rate)
  forms: {distribution: {call: "D.Exponential(rate).sample([size])", scalars: []}}
cupy:
  call: cp.random.exponential(1 / rate, shape, dtype)
  forms: {generator: {call: "rng.standard_exponential(shape, dtype)", when: {rate: 1}}}
  scalars: []
  lacks: half
jax: {call: {call: "random.exponential(next(rng), shape, dtype)", when: {rate: 1}}}
differs:
  - for: torch
    forms: function
    support: "(0, inf)"
    source: "torch.Tensor.exponential_, Note: it does not sample zero"
