like: special
oracle: information.entr
