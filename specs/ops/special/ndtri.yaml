like: special
oracle: error_functions.ndtri
