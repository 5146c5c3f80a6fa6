# The log-probability of every category.
like: categorical
longest: 4099
oracle: categorical.log_prob
tolerance: {ulp: 2, bound: categorical.log_prob_bound}
torch: Categorical(probs=p[..., None, :]).log_prob(torch.arange(p.shape[-1], device=p.device))
also:
  logits:
    args: {z: distributions.logits}
    numpy: special.log_softmax(z, axis=-1)
    torch: Categorical(logits=z[..., None, :]).log_prob(torch.arange(z.shape[-1], device=z.device))
