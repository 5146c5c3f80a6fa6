# Returns the larger or the smaller of two operands.
like: binary
dtypes: real
torch: {scalars: [], forms: {inplace: null}}
