like: activation
oracle: activations.silu
formula: silu(x)
tolerance: {ulp: 8, bound: activations.gate_bound}
