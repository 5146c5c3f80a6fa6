like: running_extreme
oracle: selection.cummax
numpy: {name: maximum}
