# The distinct values of an array, in any order. Each NaN is distinct, and the two zeros are one.
inputs: lookup_inputs.one_array
args: {x: array}
dtypes: all
oracle: lookups.$op
tolerance: exact
checks: promotion
numpy: np.$op(x)
array-api: xp.$op(x)
