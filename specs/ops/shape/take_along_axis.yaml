like: rearrangement
args: {x: array, indices: "array[int64]", axis: axis, reach: [inside, negative]}
numpy: np.take_along_axis(x, indices, axis)
torch:
  call: torch.take_along_dim(x, indices, axis)
  forms: {out: "torch.take_along_dim(x, indices, axis, out=out)"}
array-api: xp.take_along_axis(x, indices, axis=axis)
