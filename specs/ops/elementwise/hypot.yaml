like: transcendental-binary
oracle: elementary.hypot
formula: hypot(x, y)
gradient: elementary.hypot_slope
