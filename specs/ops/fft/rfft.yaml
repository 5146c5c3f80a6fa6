like: fourier
dtypes: [int64, float32, float64]
returns: {int: complex128, float: complex}
torch: {returns: complex}
array-api: {lacks: int}
