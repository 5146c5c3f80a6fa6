like: circular
oracle: elementary.tan
