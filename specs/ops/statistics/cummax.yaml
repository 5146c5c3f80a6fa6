like: running_extreme
oracle: extremes.cummax
numpy: {name: maximum}
