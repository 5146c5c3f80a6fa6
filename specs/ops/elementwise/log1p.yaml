like: transcendental
oracle: elementary.log1p
formula: log1p(x)
tolerance: {ulp: 4.5, complex: {ulp: 8, bound: elementary.log1p_bound}}
numpy: {forms: {scipy: {call: special.log1p(x), lacks: [integral, half]}}}
torch: {forms: {alias: torch.special.log1p(x)}}
