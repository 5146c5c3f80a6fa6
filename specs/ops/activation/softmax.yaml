like: normalizer
oracle: softmax.softmax
formula: softmax(x, axis)
tolerance: {ulp: 4, bound: softmax.softmax_bound}
