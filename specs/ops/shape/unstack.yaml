like: rearrangement
inputs: rearranging_inputs.along_axis
args: {x: array, axis: axis}
numpy: np.stack(np.unstack(x, axis=axis))
torch: {call: "torch.stack(torch.unbind(x, axis))", forms: {method: torch.stack(x.unbind(axis))}}
cupy: null
array-api: xp.stack(xp.unstack(x, axis=axis))
