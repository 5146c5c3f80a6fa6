args: {p: array}
dtypes: float
returns: same
nan: never
signed_zero: unspecified
domain: bernoulli.is_probability
oracle: bernoulli.entropy
tolerance: {ulp: 10, bound: bernoulli.entropy_bound} # Two terms like those of entr.
longest: 4099 # SciPy loops in Python.
checks: [gradient]
numpy: {call: stats.bernoulli.entropy(p), lacks: [float16, float32]} # It works in float64.
torch: torch.distributions.Bernoulli(probs=p).entropy()
cupy: null
jax: null
also:
  logits:
    args: {z: array}
    domain: null
    oracle: bernoulli.entropy_of_logits
    tolerance: {ulp: 10, bound: bernoulli.entropy_of_logits_bound}
    torch: torch.distributions.Bernoulli(logits=z).entropy()
