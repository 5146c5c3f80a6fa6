like: transcendental
oracle: elementary.log
