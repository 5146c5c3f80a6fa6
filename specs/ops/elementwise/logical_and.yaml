like: logical
oracle: comparisons.logical_and
