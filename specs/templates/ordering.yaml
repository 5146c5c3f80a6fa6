# An op that orders each lane. NaN is greater than every number.
inputs: lanes
args: {x: array, axis: axis, descending: [false, true], stable: [true, false]}
dtypes: real
nan: as_value
tolerance: exact
checks: [promotion, errors, gradient, nan_policy]
