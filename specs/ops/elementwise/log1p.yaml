like: transcendental
oracle: elementary.log1p
numpy: {forms: {scipy: {call: special.log1p(x), lacks: [integral, half]}}}
torch: {forms: {alias: torch.special.log1p(x)}}
