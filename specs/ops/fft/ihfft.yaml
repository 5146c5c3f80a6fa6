like: fourier
dtypes: [float32, float64]
array-api: {lacks: int}
