like: unique
returns: {values: same, indices: int64, inverse: int64, counts: int64}
relations: [lookups.same_set, lookups.indices_are_first, lookups.inverse_fits, lookups.counts_fit]
torch: null
