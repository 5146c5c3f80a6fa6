# Boolean logic on operands of any dtype, in which every value but zero is true.
like: comparison
dtypes: all
torch: {scalars: []}
array-api: {call: "xp.$op(x, y)", lacks: [int, inexact]}
