# Moves the zero frequency of a spectrum to its centre, or back.
like: rearrangement
inputs: rearranging.along_axes
args: {x: array, axis: axis | none}
numpy: np.fft.$op(x, axis)
torch: torch.fft.$op(x, axis)
array-api: xp.fft.$op(x, axes=axis)
