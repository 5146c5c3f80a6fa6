like: predicate
oracle: comparisons.isinf
