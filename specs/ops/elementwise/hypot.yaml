like: transcendental-binary
oracle: elementary.hypot
gradient: elementary.hypot_slope
