like: predicate
oracle: comparisons.isnan
