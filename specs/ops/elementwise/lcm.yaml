like: binary
dtypes: int
oracle: representation.lcm
integer_overflow: unspecified
torch: {scalars: []}
array-api: null
