like: rounding
oracle: quotients.ceil
