like: predicate
oracle: comparisons.isfinite
