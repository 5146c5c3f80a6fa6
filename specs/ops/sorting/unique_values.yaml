like: unique
returns: {values: same}
relations: lookups.same_set
torch: torch.unique(x, sorted=False)
also:
  sorted:
    args: {x: array, equal_nan: [false, true]}
    dtypes: [int8, int64, float]
    signed_zero: unspecified
    oracle: lookups.unique_sorted
    numpy: np.unique(x, equal_nan=equal_nan)
    torch: {call: {call: "torch.unique(x)", when: {equal_nan: false}}}
