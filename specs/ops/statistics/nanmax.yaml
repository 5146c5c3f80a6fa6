like: omitting
dtypes: real
oracle: extremes.maximum
signed_zero: unspecified
torch: null
