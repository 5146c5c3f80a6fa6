# An elementary function of two real operands, held to the same bound as those of one.
like: binary
dtypes: real
returns: floating
tolerance: 4.5
torch: {scalars: []}
