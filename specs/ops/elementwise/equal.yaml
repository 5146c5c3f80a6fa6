like: comparison
dtypes: all
oracle: comparisons.equal
operator: eq
torch: {name: eq}
