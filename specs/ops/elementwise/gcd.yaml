like: binary
dtypes: int
oracle: representation.gcd
integer_overflow: unspecified
torch: {scalars: []}
array-api: null
