like: binary
dtypes: real
oracle: comparisons.heaviside
returns: floating
torch: {scalars: [], returns: same, promotes: false, casting: non-promoting}
array-api: null
