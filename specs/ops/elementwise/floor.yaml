like: rounding
oracle: quotients.floor
