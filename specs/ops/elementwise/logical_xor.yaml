like: logical
oracle: comparisons.logical_xor
