like: binary
oracle: arithmetic.add
operator: add
