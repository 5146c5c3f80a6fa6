like: median
nan: omit
