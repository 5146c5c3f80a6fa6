like: transcendental
oracle: elementary.exp
