like: transcendental
oracle: elementary.log
formula: log(x)
