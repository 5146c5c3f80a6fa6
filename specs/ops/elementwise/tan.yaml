like: circular
oracle: elementary.tan
formula: tan(x)
