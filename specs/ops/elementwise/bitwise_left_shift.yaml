like: shift
oracle: representation.left_shift
operator: lshift
numpy: {name: left_shift}
