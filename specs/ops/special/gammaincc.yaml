like: special-binary
oracle: incomplete_gamma.upper
tolerance: {ulp: 10, bound: special_bounds.incomplete_gamma}
torch: {name: igammac, scalars: []}
