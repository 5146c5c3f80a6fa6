# A property of the categorical distributions that lie along the last axis.
inputs: lanes
args: {p: distributions.probabilities}
dtypes: float
longest: 70001
returns: same
nan: never
signed_zero: unspecified
checks: [gradient]
imports:
  Categorical: from torch.distributions import Categorical
  kl_divergence: from torch.distributions import kl_divergence
