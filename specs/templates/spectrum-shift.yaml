# Moves the zero frequency of a spectrum to its centre, or back.
like: rearrangement
inputs: rearranging_inputs.along_axes
oracle: fourier.$op
args: {x: array, axis: axis | none}
numpy: np.fft.$op(x, axis)
torch: torch.fft.$op(x, axis)
array-api: xp.fft.$op(x, axes=axis)
