# A matrix that holds a NaN. The op may raise, but what it returns must show the NaN.
inputs: matrix_inputs.with_nan
oracle: decompositions.any_spectrum
args: {x: array}
dtypes: [float32, float64, complex]
returns: real
tolerance: exact
relations: backward_error.keeps_nan
numpy: np.linalg.$op(x)
torch: torch.linalg.$op(x)
array-api: xp.linalg.$op(x)
