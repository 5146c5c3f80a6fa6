like: activation
oracle: activations.silu
tolerance: {ulp: 8, bound: activations.gate_bound}
