like: rearrangement
inputs: creation_inputs.meshgrid
oracle: creation.meshgrid
args: {xs: array, indexing: [xy, ij]}
numpy: np.stack(np.meshgrid(*xs, indexing=indexing))
torch: torch.stack(torch.meshgrid(*xs, indexing=indexing))
array-api: xp.stack(xp.meshgrid(*xs, indexing=indexing))
