like: extreme
oracle: extremes.minimum
longest: 20000000
