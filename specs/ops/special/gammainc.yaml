like: special-binary
oracle: incomplete_gamma.lower
tolerance: {ulp: 10, bound: special_bounds.incomplete_gamma}
torch: {name: igamma, scalars: []}
