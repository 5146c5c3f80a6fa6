like: logical
oracle: comparisons.logical_or
