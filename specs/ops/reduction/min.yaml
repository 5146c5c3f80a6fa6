like: extreme
oracle: extremes.minimum
