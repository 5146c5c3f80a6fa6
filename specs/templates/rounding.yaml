# Rounds to a whole number, and leaves integers as they are.
like: unary
dtypes: real
casting: non-promoting
