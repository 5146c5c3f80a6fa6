like: transcendental
oracle: elementary.log10
