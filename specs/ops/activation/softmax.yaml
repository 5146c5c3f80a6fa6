like: normalizer
oracle: softmax.softmax
tolerance: {ulp: 4, bound: softmax.softmax_bound}
