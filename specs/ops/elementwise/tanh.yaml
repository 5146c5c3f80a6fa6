like: transcendental
oracle: elementary.tanh
