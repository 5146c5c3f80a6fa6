like: sampler
args: {a: array | scalar, b: array | scalar}
support: "[0, 1]"
sampler:
  law: scalar_laws.beta
  usual: [{a: 2, b: 5}, {a: 0.5, b: 0.75}, {a: [1, 0.5], b: [1, 30]}]
  extreme:
    - {a: tiny, b: 3 * tiny}
    - {a: 1e-4, b: 1e-4}
    - {a: 0.001, b: 0.002}
    - {a: 0.05, b: 0.05}
    - {a: 0.001, b: 1000}
    - {a: 1e4, b: 3e4}
    - {a: 1e8, b: 3e8}
    - {a: largest / 8, b: largest / 4}
  invalid:
    - {args: {a: 0}, for: [numpy, torch], why: a must be positive}
    - {args: {b: -1}, for: [numpy, torch], why: b must be positive}
  # On a CPU, JAX draws gamma variables one by one.
  effort: {jax: 0.0625}
numpy: {call: "rng.beta(a, b, shape)", scalars: [], lacks: [half, float32]}
torch: {call: "D.Beta(a, b, validate_args=True).sample([size])", scalars: []}
cupy:
  call: cp.random.beta(a, b, shape, dtype)
  forms: {generator: "rng.beta(a, b, shape, dtype)"}
  scalars: []
  lacks: half
jax: {call: "random.beta(next(rng), a, b, shape, dtype)", scalars: []}
