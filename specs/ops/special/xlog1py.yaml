like: special-binary
oracle: information.xlog1py
