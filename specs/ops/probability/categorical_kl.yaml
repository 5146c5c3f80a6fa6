like: categorical
args: {p: distributions.probabilities, q: distributions.probabilities}
longest: 1027
oracle: categorical.divergence
tolerance: {ulp: 2, bound: categorical.divergence_bound}
numpy: {call: "stats.entropy(p, q, axis=-1)", returns: {float16: unspecified}}
torch: kl_divergence(Categorical(probs=p), Categorical(probs=q))
jax: null
also:
  logits:
    args: {z: distributions.logits, w: distributions.logits}
    longest: 131
    torch: kl_divergence(Categorical(logits=z), Categorical(logits=w))
