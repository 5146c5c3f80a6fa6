like: activation
oracle: activations.softplus
formula: softplus(x)
numpy: special.softplus(x)
cupy: null
torch: F.softplus(x)
differs:
  - for: torch
    oracle: activations.softplus_with_threshold
    formula: softplus(x, threshold=20)
    source: "torch.nn.Softplus: linear where input * beta exceeds `threshold`, 20 by default"
also:
  scaled:
    # Powers of two keep x * beta exact, so that its side of the threshold is not in doubt.
    args: {x: array, beta: [2.0, 0.25], threshold: [20.0, 3.0]}
    oracle: activations.softplus_with_threshold
    tolerance: {ulp: 8, bound: activations.softplus_bound}
    torch: F.softplus(x, beta, threshold)
