like: transcendental
oracle: elementary.sqrt
formula: sqrt(x)
# IEEE 754 requires the real square root to be correctly rounded.
tolerance: {float: exact, complex: 8}
