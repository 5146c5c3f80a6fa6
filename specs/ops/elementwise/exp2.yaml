like: transcendental
oracle: elementary.exp2
tolerance: {ulp: 4.5, complex: {ulp: 8, norm: true, bound: elementary.complex_exp2_bound}}
numpy: {forms: {scipy: {call: special.exp2(x), lacks: [integral, half, complex]}}}
torch: {forms: {alias: torch.special.exp2(x)}}
array-api: null
