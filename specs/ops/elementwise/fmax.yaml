like: selection
oracle: comparisons.fmax
array-api: null
