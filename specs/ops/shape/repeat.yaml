like: rearrangement
args: {x: array, repeats: value, axis: axis | none}
numpy: &numpy {call: "np.repeat(x, repeats, axis)", forms: {method: "x.repeat(repeats, axis)"}}
torch: &torch torch.repeat_interleave(x, repeats, axis)
array-api: &standard xp.repeat(x, repeats, axis=axis)
also:
  each:
    inputs: rearranging_inputs.repeat_each
    args: {x: array, repeats: "array[int64]", axis: axis | none}
    numpy: *numpy
    torch: *torch
    array-api: *standard
