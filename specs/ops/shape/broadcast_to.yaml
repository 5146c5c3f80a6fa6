like: rearrangement
args: {x: array, shape: value}
views: true
numpy: np.broadcast_to(x, shape)
torch: {call: "torch.broadcast_to(x, shape)", forms: {expand: x.expand(shape)}}
array-api: xp.broadcast_to(x, shape)
