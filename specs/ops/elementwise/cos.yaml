like: circular
oracle: elementary.cos
formula: cos(x)
