like: extreme
oracle: extremes.maximum
