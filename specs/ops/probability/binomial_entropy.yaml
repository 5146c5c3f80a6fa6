like: distribution
args: {p: array, n: [1, 0, 5, 12]}  # torch takes one n for a whole batch
oracle: discrete_laws.$op
numpy:
  call: stats.binom.entropy(n, p)
torch: D.Binomial(n, probs=p).entropy()
also:
  logits:
    args: {logit: array, n: [1, 0, 5, 12]}
    torch: D.Binomial(n, logits=logit).entropy()
