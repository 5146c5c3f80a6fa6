like: transcendental-binary
oracle: elementary.hypot
