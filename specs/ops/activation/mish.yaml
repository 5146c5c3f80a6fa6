like: activation
oracle: activations.mish
formula: mish(x)
tolerance: {ulp: 8, bound: activations.gate_bound}
