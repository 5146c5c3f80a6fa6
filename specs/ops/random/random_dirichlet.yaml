like: sampler
args: {alpha: array}
support: "[0, 1]"
sampler:
  law: vector_laws.dirichlet
  usual: [{alpha: [1, 2, 0.5, 3]}, {alpha: [0.25, 0.25]}, {alpha: "[1] * 33"}]
  extreme:
    - {alpha: [tiny, tiny, 2 * tiny]}
    - {alpha: [1e-4, 2e-4, 1e-4]}
    - {alpha: [0.05, 0.05, 0.05]}
    - {alpha: [0.001, 1, 1000]}
    - {alpha: [1e8, 2e8, 1e8]}
    - {alpha: [largest / 8, largest / 8, largest / 4]}
  invalid:
    - {args: {alpha: [1, -1]}, for: [numpy, torch], why: no concentration may be negative}
  # On a CPU, JAX draws gamma variables one by one.
  effort: {jax: 0.0625}
numpy: {call: "rng.dirichlet(alpha, size)", lacks: [half, float32]}
torch: D.Dirichlet(alpha, validate_args=True).sample([size])
cupy:
  call: cp.random.dirichlet(alpha, size, dtype)
  forms: {generator: {call: "rng.dirichlet(alpha, size)", lacks: float32}}
  lacks: half
jax: random.dirichlet(next(rng), alpha, (size,), dtype)
