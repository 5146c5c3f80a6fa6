# An op on the bits of two integers.
like: binary
dtypes: integral
checks: [promotion, casting, errors]
torch: {scalars: [x, y]}
