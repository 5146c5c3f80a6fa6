like: fourier-nd
oracle: fourier.rfft
dtypes: [float32, float64]
numpy: {name: rfft2}
torch: {name: rfft2}
array-api: {lacks: int}
