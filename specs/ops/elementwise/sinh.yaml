like: transcendental
oracle: elementary.sinh
