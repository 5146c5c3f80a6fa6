like: transcendental
oracle: elementary.log2
