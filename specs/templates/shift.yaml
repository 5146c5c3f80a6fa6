# A shift of an integer's bits, by a count that is not negative.
like: bitwise
args: {x: array | scalar, y: representation.shift_counts | scalar}
dtypes: int
