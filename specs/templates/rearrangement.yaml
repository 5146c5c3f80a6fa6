# An op that moves elements and computes nothing, so that every value must arrive unchanged.
inputs: rearranging_inputs.$op
oracle: rearranging.$op
dtypes: all
returns: same
tolerance: exact
checks: [promotion, errors, gradient]
