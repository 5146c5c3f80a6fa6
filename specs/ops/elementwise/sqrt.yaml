like: transcendental
oracle: elementary.sqrt
# IEEE 754 requires the real square root to be correctly rounded.
tolerance: {float: exact, complex: 8}
