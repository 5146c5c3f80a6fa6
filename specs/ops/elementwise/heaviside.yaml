like: binary
dtypes: real
oracle: comparisons.heaviside
returns: floating
torch: {scalars: [], returns: same}
array-api: null
