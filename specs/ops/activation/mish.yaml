like: activation
oracle: activations.mish
tolerance: {ulp: 8, bound: activations.gate_bound}
