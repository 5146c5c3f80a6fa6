like: circular
oracle: elementary.cos
