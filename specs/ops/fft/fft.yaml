like: fourier
dtypes: [int64, float32, float64, complex]
returns: {int: complex128, inexact: complex}
torch: {returns: complex}
