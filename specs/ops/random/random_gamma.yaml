like: sampler
args: {a: array | scalar, rate: array | scalar}
support: "[0, inf)"
sampler:
  law: scalar_laws.gamma
  # Algorithms change at a shape of 1.
  usual: [{a: 2.5, rate: 1}, {a: 1}, {a: 0.5, rate: 3}, {a: [0.875, 40], rate: [1, 0.5]}]
  extreme:
    - {a: tiny}
    - {a: 0.001}
    - {a: 0.03}
    - {a: 1e4}
    - {a: 1e8}
    - {a: 1e15}
    - {a: largest / 4}
    - {rate: 256 * tiny}
    - {rate: largest / 1024}
  invalid:
    - {args: {a: -1}, for: [numpy, torch], why: the shape must not be negative}
    - {args: {rate: -1}, for: torch, why: the rate must be positive}
  # On a CPU, JAX draws gamma variables one by one.
  effort: {jax: 0.0625}
numpy:
  call: {call: "rng.gamma(a, 1 / rate, shape)", lacks: float32}
  forms: {standard: {call: "rng.standard_gamma(a, shape, dtype)", when: {rate: 1}, lacks: float64}}
  scalars: []
  lacks: half
torch: {call: "D.Gamma(a, rate, validate_args=True).sample([size])", scalars: []}
cupy:
  call: cp.random.gamma(a, 1 / rate, shape, dtype)
  forms: {generator: {call: "rng.standard_gamma(a, shape, dtype)", when: {rate: 1}}}
  scalars: []
  lacks: half
jax: {call: {call: "random.gamma(next(rng), a, shape, dtype)", when: {rate: 1}}, scalars: []}
