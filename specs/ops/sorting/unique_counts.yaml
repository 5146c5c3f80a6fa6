like: unique
returns: {values: same, counts: int64}
relations: [lookups.same_set, lookups.counts_fit]
torch: torch.unique(x, return_counts=True)
