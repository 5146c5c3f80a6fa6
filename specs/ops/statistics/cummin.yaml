like: running_extreme
oracle: selection.cummin
numpy: {name: minimum}
