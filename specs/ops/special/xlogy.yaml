like: special-binary
oracle: information.xlogy
