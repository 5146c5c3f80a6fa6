like: extreme
oracle: extremes.minimum
formula: min(x, axis, keepdims=keepdims)
longest: 20000000
