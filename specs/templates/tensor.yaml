# An op that is given by named dimensions and a formula.
dtypes: float
returns: same
signed_zero: unspecified
checks: gradient
