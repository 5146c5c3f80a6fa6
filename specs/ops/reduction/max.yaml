like: reduction
dtypes: real
oracle: extremes.maximum
signed_zero: unspecified
torch: {name: amax}
