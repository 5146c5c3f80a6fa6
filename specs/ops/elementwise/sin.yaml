like: circular
oracle: elementary.sin
formula: sin(x)
