like: running_extreme
oracle: extremes.cummin
numpy: {name: minimum}
