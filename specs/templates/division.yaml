# A whole quotient, or what it leaves over.
like: binary
dtypes: [int, float]
domain: quotients.integer_division
