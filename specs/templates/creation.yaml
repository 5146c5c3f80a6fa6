# An op that makes an array from Python numbers, in the dtype that it is asked for.
inputs: creation_inputs.$op
oracle: creation.$op
dtypes: all
returns: same
tolerance: exact
checks: errors
