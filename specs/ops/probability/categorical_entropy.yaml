like: categorical
oracle: categorical.entropy
tolerance: {ulp: 2, bound: categorical.entropy_bound}
numpy: {call: "stats.entropy(p, axis=-1)", returns: {float16: unspecified}}
torch: Categorical(probs=p).entropy()
jax: null
also:
  logits:
    args: {z: distributions.logits}
    numpy: {call: "stats.entropy(special.softmax(z, axis=-1), axis=-1)", lacks: float16}
    torch: Categorical(logits=z).entropy()
    jax: null
