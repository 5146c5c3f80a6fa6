like: omitting
dtypes: real
oracle: extremes.minimum
signed_zero: unspecified
torch: null
