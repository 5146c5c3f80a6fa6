like: circular
oracle: elementary.sin
