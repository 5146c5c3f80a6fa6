like: fourier
dtypes: [float32, float64]
