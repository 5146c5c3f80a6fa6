like: special
oracle: gammas.digamma
tolerance: {ulp: 10, bound: special_bounds.crossing}
torch: {forms: {psi: torch.special.psi(x)}}
