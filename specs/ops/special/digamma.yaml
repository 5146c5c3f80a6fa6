like: special
oracle: gammas.digamma
tolerance: {ulp: 10, bound: gammas.digamma_bound}
torch: {forms: {psi: torch.special.psi(x)}}
points: [-7.25, -20.5, -100.75, -1931.9999] # Ever deeper into the reflection formula.
