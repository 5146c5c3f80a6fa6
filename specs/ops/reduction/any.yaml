like: reduction
returns: bool
nan: as_value
oracle: counts.some
longest: 20000000
checks: [promotion, casting, errors, nan_policy]
torch: {returns: {all: bool, uint8: uint8}}  # as the note in its docstring says
