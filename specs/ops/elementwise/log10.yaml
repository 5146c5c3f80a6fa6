like: transcendental
oracle: elementary.log10
formula: log10(x)
