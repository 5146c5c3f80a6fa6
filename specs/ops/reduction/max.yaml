like: extreme
oracle: extremes.maximum
formula: max(x, axis, keepdims=keepdims)
longest: 20000000
