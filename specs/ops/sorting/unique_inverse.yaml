like: unique
returns: {values: same, inverse: int64}
relations: [lookups.same_set, lookups.inverse_fits]
torch: torch.unique(x, return_inverse=True)
