like: transcendental
oracle: elementary.cosh
