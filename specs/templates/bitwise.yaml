# An op on the bits of two integers.
like: binary
dtypes: integral
checks: [promotion, casting, errors]
torch: {call: {call: "torch.$name(x, y)", scalars: [x, y]}}
