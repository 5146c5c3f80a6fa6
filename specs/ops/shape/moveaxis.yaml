like: rearrangement
args: {x: array, source: value, destination: value}
views: true
numpy: np.moveaxis(x, source, destination)
torch: {call: "torch.moveaxis(x, source, destination)", forms: {method: "x.movedim(source, destination)"}}
array-api: xp.moveaxis(x, source, destination)
