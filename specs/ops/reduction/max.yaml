like: extreme
oracle: extremes.maximum
longest: 20000000
