# A test of each element of one array.
like: unary
returns: bool
checks: [promotion, casting, errors]
torch: {forms: {inplace: null, out: null}}
