like: fourier
dtypes: [int64, float32, float64, complex]
returns: {int: floating, inexact: real}
