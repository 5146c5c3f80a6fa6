like: sampler
args: {}
support: "[0, 1)"
sampler: {law: scalar_laws.uniform}
numpy: {call: "rng.random(shape, dtype)", lacks: half}
torch:
  call: torch.rand(shape, dtype=dtype)
  forms: {strided: "torch.empty(size, 2, dtype=dtype)[:, 0].uniform_()"}
cupy: {call: "cp.random.random(shape, dtype)", forms: {generator: "rng.random(shape, dtype)"}, lacks: half}
jax: random.uniform(next(rng), shape, dtype)
also:
  between:
    args: {low: array | scalar, high: array | scalar}
    support: "[low, high)"
    sampler:
      usual: [{low: -2, high: 5}, {low: 1, high: 2}, {low: [0, -8], high: [0.25, -3]}]
      extreme:
        - {low: 1, high: 1 + 4 * eps}
        - {low: 0, high: 1024 * tiny}
        - {low: lowest / 2, high: largest / 2}
    numpy: {call: "rng.uniform(low, high, shape)", scalars: [], lacks: [half, float32]}
    torch:
      call: torch.empty(shape, dtype=dtype).uniform_(low, high)
      forms: {distribution: {call: "D.Uniform(low, high).sample([size])", scalars: []}}
    cupy: {call: "cp.random.uniform(low, high, shape, dtype)", scalars: [], lacks: half}
    jax: {call: "random.uniform(next(rng), shape, dtype, low, high)", scalars: []}
    differs:
      - for: numpy
        support: "[low, high]"
        source: "numpy.random.Generator.uniform, `high`: rounding may give the upper limit"
      - for: cupy
        support: "[low, high]"
        source: "cupy.random.uniform: rounding may give the upper limit"
