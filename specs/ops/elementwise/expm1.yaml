like: transcendental
oracle: elementary.expm1
tolerance: {ulp: 4.5, complex: {ulp: 8, bound: elementary.expm1_bound}}
numpy: {forms: {scipy: {call: special.expm1(x), lacks: [integral, half]}}}
torch: {forms: {alias: torch.special.expm1(x)}}
