like: selection
oracle: comparisons.fmin
array-api: null
